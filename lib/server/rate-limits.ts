import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ok, refuse, type Result } from '../protocol/refusal';

/** Guests count by address, the rest by user. */
const PER_MINUTE = { guests: 100, rooms: 300, renames: 20 };

export type Limit = keyof typeof PER_MINUTE;

export class RateLimits {
  private readonly limiters = new Map<Limit, RateLimiterMemory>();

  constructor(private readonly enabled: boolean) {}

  /** Does the work unless the caller has used up the limit. */
  async within<T>(limit: Limit, caller: string, work: () => Promise<Result<T>>): Promise<Result<T>> {
    const allowed = this.enabled ? await this.consume(limit, caller) : ok(null);
    return allowed.ok ? work() : allowed;
  }

  private async consume(limit: Limit, caller: string): Promise<Result<unknown>> {
    const limiter =
      this.limiters.get(limit) ?? new RateLimiterMemory({ points: PER_MINUTE[limit], duration: 60 });
    this.limiters.set(limit, limiter);
    try {
      return ok(await limiter.consume(caller));
    } catch (rejection) {
      if (!(rejection instanceof RateLimiterRes)) throw rejection;
      const seconds = Math.max(1, Math.ceil(rejection.msBeforeNext / 1000));
      return { ...refuse('rate-limited', { seconds }), retryAfterSeconds: seconds };
    }
  }
}
