import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { RedisLink } from '../peers/redis-link';
import { hashSecret } from '../base/ids';
import { networkOf } from '../base/network';

const BY_ADDRESS = {
  requestsOfAddress: 60_000,
  pages: 6000,
  guests: 100,
  signIns: 30,
  classicUsers: 300,
  classicGames: 1200,
  importedKilobytes: 60_000,
};
const BY_USER = {
  rooms: 300,
  renames: 20,
  chat: 20,
  challenges: 20,
  blocks: 60,
  tournaments: 10,
  entries: 60,
  passwords: 10,
  signInsOfName: 100,
  addresses: 3,
  exports: 3,
  reviewSlices: 300,
};
const BY_TOKEN = { requestsOfToken: 30_000 };
const PER_MINUTE = { ...BY_ADDRESS, ...BY_USER, ...BY_TOKEN };

export type Limit = keyof typeof PER_MINUTE;

/** Requests are counted in Redis this many at a time and afterwards, so that no move waits for it. */
const REQUESTS_IN_A_BATCH = 100;

const ALLOWED = Promise.resolve(ok(null));

interface Limiters {
  own: RateLimiterMemory;
  shared: RateLimiterRedis | null;
}

/** Rethrows a refusal. Any other failure means that Redis is down, and this node's own count is all there is. */
function unlessDown(rejection: unknown): void {
  if (rejection instanceof RateLimiterRes) throw rejection as unknown;
}

/** Each node counts for itself, and with Redis all count together too. */
export class RateLimits {
  private readonly limiters = new Map<Limit, Limiters>();

  constructor(
    readonly enabled: boolean,
    private readonly link: RedisLink | null,
  ) {}

  /** Counts a request or a socket's command. The token comes first, so one that runs wild spares its neighbours. */
  request(address: string, sessionId: string | undefined): Promise<Result<unknown>> {
    if (!this.enabled) return ALLOWED;
    const byAddress = (): Promise<Result<unknown>> => this.consume('requestsOfAddress', address);
    return sessionId === undefined ? byAddress() : this.within('requestsOfToken', sessionId, byAddress);
  }

  /** Does the work unless the caller has used up the limit. */
  async within<T>(limit: Limit, caller: string, work: () => Promise<Result<T>>): Promise<Result<T>> {
    const allowed = await this.consume(limit, caller);
    return allowed.ok ? work() : allowed;
  }

  async consume(limit: Limit, caller: string, points = 1): Promise<Result<unknown>> {
    if (!this.enabled) return ok(null);
    try {
      await this.count(limit, limit in BY_ADDRESS ? networkOf(caller) : caller, points);
      return ok(null);
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const seconds = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
      return { ...refuse('rate-limited', { seconds }), retryAfterSeconds: seconds };
    }
  }

  private async count(limit: Limit, caller: string, points: number): Promise<void> {
    const { own, shared } = this.limiters.get(limit) ?? this.open(limit);
    const { consumedPoints } = await own.consume(caller, points);
    if (!shared) return;
    if (limit !== 'requestsOfAddress' && limit !== 'requestsOfToken') {
      // A caller may be a name or an address, which Redis need not know.
      await shared.consume(hashSecret(caller), points).catch(unlessDown);
    } else if (consumedPoints % REQUESTS_IN_A_BATCH === 0) {
      shared.consume(hashSecret(caller), REQUESTS_IN_A_BATCH).catch((rejection: unknown) => {
        if (rejection instanceof RateLimiterRes)
          void own.block(caller, Math.ceil(rejection.msBeforeNext / 1000) || 1);
      });
    }
  }

  private open(limit: Limit): Limiters {
    const { link } = this;
    const rule = { points: PER_MINUTE[limit], duration: 60 };
    const limiters = {
      own: new RateLimiterMemory(rule),
      shared:
        link && new RateLimiterRedis({ ...rule, storeClient: link.redis, keyPrefix: link.prefix + limit }),
    };
    this.limiters.set(limit, limiters);
    return limiters;
  }
}
