import { isRefusal, type Reply } from './api';

const RETRY_MS = 2000;

/** The request by which this tab last made each offer. It outlives a page, as a withdrawal may. */
const latest = new Map<string, Promise<unknown>>();

/** Something that can start a clock, such as a place in the queue, and so must not outlast the page that asked for it. */
export class Offer<Retracted> {
  private made: Promise<unknown> | null = null;

  constructor(
    private readonly key: string,
    private readonly retract: () => Promise<Reply<Retracted>>,
  ) {}

  /** It counts as made whatever the reply, because a request whose reply was lost may have worked. */
  make<T>(request: Promise<Reply<T>>): Promise<Reply<T>> {
    this.made = request;
    latest.set(this.key, request);
    return request;
  }

  /** For an offer that has been taken up or has lapsed. */
  forget(): void {
    this.made = null;
  }

  /** Gives the first reply, or null if there is no offer. It tries again until it is answered, or the offer is made anew. */
  async withdraw(): Promise<Reply<Retracted> | null> {
    const { made } = this;
    this.forget();
    return made && made.then(() => this.insist(made));
  }

  /** For a page that is closing, and cannot wait for any reply. */
  withdrawAtOnce(): void {
    if (this.made) void this.insist(this.made);
    this.forget();
  }

  private async insist(made: Promise<unknown>): Promise<Reply<Retracted> | null> {
    if (latest.get(this.key) !== made) return null;
    const reply = await this.retract();
    if (!reply.ok && !isRefusal(reply.problem)) setTimeout(() => void this.insist(made), RETRY_MS);
    return reply;
  }
}
