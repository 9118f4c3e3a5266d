import { refuse, type Result } from '../../../protocol/refusal';
import { newId } from '../base/ids';
import type { RedisLink } from '../peers/redis-link';

/** Frees the place if the job's node dies. Only a position made to be hard outlasts it, and its own node still counts that. */
const LEASE_MS = 15_000;
const RELEASE = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

const BUSY = { ...refuse('analysis-running'), retryAfterSeconds: 1 };

/** Lets each caller have one job of the engine at a time: on all nodes together, or on each while Redis is down. */
export class JobSlots {
  private readonly callers = new Set<string>();

  constructor(
    private readonly name: string,
    private readonly link: RedisLink | null,
  ) {}

  /** To give a job up, by `signal`, makes room for the next at once. */
  async run<T>(caller: string, job: () => Promise<Result<T>>, signal?: AbortSignal): Promise<Result<T>> {
    if (this.callers.has(caller)) return BUSY;
    this.callers.add(caller);
    const { redis, prefix = '' } = this.link ?? {};
    const [key, lease] = [`${prefix}${this.name}:${caller}`, newId()];
    let released: Promise<unknown> | undefined;
    const release = (): void => {
      if (released) return;
      this.callers.delete(caller);
      released = Promise.resolve(redis?.eval(RELEASE, 1, key, lease)).catch(() => undefined);
    };

    const taking = redis?.set(key, lease, 'PX', LEASE_MS, 'NX').catch(() => undefined);
    signal?.addEventListener('abort', release);
    try {
      return (await taking) === null ? BUSY : await job();
    } finally {
      release();
      await released;
    }
  }
}
