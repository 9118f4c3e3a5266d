import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ok, refuse, type Result } from '../protocol/refusal';

const BY_ADDRESS = {
  requestsOfAddress: 60_000,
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

export class RateLimits {
  private readonly limiters = new Map<Limit, RateLimiterMemory>();

  constructor(readonly enabled: boolean) {}

  /** Counts a request or a socket's command. The token comes first, so one that runs wild spares its neighbours. */
  async request(address: string, sessionId: string | undefined): Promise<Result<unknown>> {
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
    const limiter =
      this.limiters.get(limit) ?? new RateLimiterMemory({ points: PER_MINUTE[limit], duration: 60 });
    this.limiters.set(limit, limiter);
    try {
      return ok(await limiter.consume(caller, points));
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const seconds = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
      return { ...refuse('rate-limited', { seconds }), retryAfterSeconds: seconds };
    }
  }
}
