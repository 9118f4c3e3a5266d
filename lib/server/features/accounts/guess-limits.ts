import { MINUTE_MS } from '../../../match/durations';
import type { Result } from '../../../protocol/refusal';
import { cacheOf } from '../../platform/base/cache';
import { networkOf } from '../../platform/base/network';
import type { Limit, Loan } from '../../platform/limits/rate-limits';
import type { Needs } from '../feature';

const MOST_NAMES = 10_000;

type Attempt<T> = () => Promise<Result<T>>;

/** The limits on guessing passwords. They count wrong guesses only. */
export class GuessLimits {
  /** What each name's wrong guesses have cost an address. */
  private readonly charged = cacheOf<Loan[]>(MOST_NAMES, MINUTE_MS);

  constructor(private readonly needs: Needs<'limits'>) {}

  /** Once a name is signed in to, its wrong guesses were typing errors, and the others at the address do not pay for them. */
  async ofAddress<T>(address: string, name: string, attempt: Attempt<T>): Promise<Result<T>> {
    const key = `${networkOf(address)} ${name}`;
    const result = await this.counting('wrongSignIns', address, attempt, (loan) =>
      this.charged.set(key, [...(this.charged.get(key) ?? []), loan]),
    );
    if (result.ok) {
      const slips = this.charged.get(key) ?? [];
      this.charged.delete(key);
      await Promise.all(slips.map(({ giveBack }) => giveBack()));
    }
    return result;
  }

  /** A guesser is slowed by their address long before the limit on all addresses, so one cannot lock an owner out. */
  ofName<T>(address: string, name: string, attempt: Attempt<T>): Promise<Result<T>> {
    return this.counting('wrongSignInsOfNameAtAddress', `${networkOf(address)} ${name}`, () =>
      this.counting('wrongSignInsOfName', name, attempt),
    );
  }

  private async counting<T>(
    limit: Limit,
    caller: string,
    attempt: Attempt<T>,
    onWrong?: (loan: Loan) => void,
  ): Promise<Result<T>> {
    const loan = await this.needs.limits.borrow(limit, caller);
    let isWrong = false;
    try {
      const result = loan.taken.ok ? await attempt() : loan.taken;
      isWrong = !result.ok && result.code === 'wrong-sign-in';
      return result;
    } finally {
      if (isWrong) onWrong?.(loan);
      else await loan.giveBack();
    }
  }
}
