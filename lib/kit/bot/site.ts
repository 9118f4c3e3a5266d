import { Client, Refused } from '../../../examples/client';
import type { StreamEvent } from '../../protocol/stream';
import { UsageError } from '../base/errors';
import { printable } from '../base/text';

/** A cause of waiting is told again after this long. */
const QUIET_MS = 30_000;

/** The token is no longer good, so nothing that the bot can do will work. */
export function isShutOut(error: unknown): boolean {
  return error instanceof Refused && ['unauthenticated', 'bad-credentials', 'banned'].includes(error.code);
}

/** The site in `PARLOR_URL`, as the account in `PARLOR_TOKEN`. Every request is tried until the site answers. */
export class Site {
  readonly url: string;
  private readonly client: Client;
  private told = { why: '', at: 0 };

  constructor({ PARLOR_URL = '', PARLOR_TOKEN = '' }: Partial<Record<string, string>>) {
    const url = URL.parse(PARLOR_URL.trim() || 'http://127.0.0.1:3000');
    if (!url?.protocol.startsWith('http'))
      throw new UsageError(`PARLOR_URL must begin with http:// or https://, and is "${PARLOR_URL}".`);
    const token = PARLOR_TOKEN.trim();
    if (!/^[!-~]+$/.test(token))
      throw new UsageError(`Set PARLOR_TOKEN to a bot’s token. ${url.origin}/docs/bots says how to get one.`);
    this.url = url.origin;
    this.client = new Client(this.url, token, (why) => this.tell(why));
  }

  call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    return this.client.call(method, path, body);
  }

  /** For a request that may have been overtaken, such as accepting a challenge that was withdrawn. Null if it was refused. */
  attempt<Reply>(method: string, path: string, body?: object): Promise<Reply | null> {
    return this.call<Reply>(method, path, body).catch((error: unknown) => {
      if (error instanceof Refused && !isShutOut(error)) return null;
      throw error;
    });
  }

  /** The example's types list only the fields that the examples read. */
  events(): AsyncIterable<StreamEvent> {
    return this.client.events() as AsyncIterable<StreamEvent>;
  }

  private tell(why: string): void {
    if (why === this.told.why && Date.now() - this.told.at < QUIET_MS) return;
    this.told = { why, at: Date.now() };
    console.error(`${printable(why)} Still trying.`);
  }
}
