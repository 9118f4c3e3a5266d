import {
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
  type RateLimiterAbstract,
} from 'rate-limiter-flexible';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { RedisLink } from '../peers/redis-link';
import { hashSecret } from '../base/ids';
import { networkOf } from '../base/network';

const BY_ADDRESS = {
  requestsOfAddress: 60_000,
  pages: 6000,
  // Twice what a school of 300 needs to get in within a minute.
  guests: 600,
  registrations: 600,
  signIns: 600,
  wrongSignIns: 30,
  resetRequests: 30,
  reportsOfAddress: 30,
  classicUsers: 300,
  classicGames: 1200,
  importedKilobytes: 100_000,
  downloads: 60,
};
const BY_USER = {
  rooms: 300,
  renames: 20,
  bots: 20,
  chat: 20,
  challenges: 20,
  blocks: 60,
  reports: 5,
  tournaments: 10,
  entries: 60,
  directing: 60,
  passwords: 10,
  wrongSignInsOfNameAtAddress: 10,
  wrongSignInsOfName: 100,
  addresses: 3,
  exports: 3,
  invitations: 30,
  reviewSlices: 300,
};
const BY_TOKEN = { requestsOfToken: 30_000 };
const PER_MINUTE = { ...BY_ADDRESS, ...BY_USER, ...BY_TOKEN };

export type Limit = keyof typeof PER_MINUTE;

/** Requests are counted in Redis this many at a time and afterwards, so that no move waits for it. */
const REQUESTS_IN_A_BATCH = 100;

const ALLOWED = Promise.resolve(ok(null));

/** A point of a limit that can be put back. `taken` is a refusal if it was one too many. */
export interface Loan {
  taken: Result<unknown>;
  giveBack: () => Promise<unknown>;
}

interface Limiters {
  own: RateLimiterMemory;
  shared: RateLimiterRedis | null;
}

/** Rethrows a refusal. Any other failure means that Redis is down, and this node's own count is all there is. */
function unlessDown(rejection: unknown): void {
  if (rejection instanceof RateLimiterRes) throw rejection as unknown;
}

export function rateLimited(waitMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(waitMs / 1000));
  return { ...refuse('rate-limited', { seconds }), retryAfterSeconds: seconds };
}

function keyOf(limit: Limit, caller: string): string {
  return limit in BY_ADDRESS ? networkOf(caller) : caller;
}

/** Put back after its minute, a point would be an extra one in the next. */
async function borrowFrom(limiter: RateLimiterAbstract, key: string): Promise<Loan> {
  const askedAt = Date.now();
  const { consumedPoints, msBeforeNext } = await limiter.penalty(key);
  return {
    taken: consumedPoints > limiter.points ? rateLimited(msBeforeNext) : ok(null),
    giveBack: async () => Date.now() < askedAt + msBeforeNext && limiter.reward(key),
  };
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
      await this.count(limit, keyOf(limit, caller), points);
      return ok(null);
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      return rateLimited(rejection.msBeforeNext);
    }
  }

  /** For counting only failures. Attempts that borrow first cannot pass the limit together, on any nodes. */
  async borrow(limit: Limit, caller: string): Promise<Loan> {
    if (!this.enabled) return { taken: ok(null), giveBack: () => ALLOWED };
    const { own, shared } = this.limiters.get(limit) ?? this.open(limit);
    const key = keyOf(limit, caller);
    const loans = [
      await borrowFrom(own, key),
      await (shared && borrowFrom(shared, hashSecret(key)).catch(() => null)),
    ].filter((loan) => loan !== null);
    return {
      taken: loans.find(({ taken }) => !taken.ok)?.taken ?? ok(null),
      giveBack: () => Promise.allSettled(loans.map(({ giveBack }) => giveBack())),
    };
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
