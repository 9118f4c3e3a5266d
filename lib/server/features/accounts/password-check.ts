/** Finds the account that a name or an address and a password belong to, within the limits on guessing. */
import { hash, verify } from '@node-rs/argon2';
import { range } from '../../../games/range';
import { emailSchema, type SignIn } from '../../../protocol/accounts';
import { nameKey } from '../../../protocol/name';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import { unlistedKey } from '../../people/users/users';
import type { Needs } from '../feature';
import { accountNamed, ACCOUNTS_OF_AN_ADDRESS, holdersOf, type Holder } from './account';
import { refuseBanned } from './ban-notices';
import { GuessLimits } from './guess-limits';

export interface Proved {
  user: User;
  passwordHash: string;
}

export class PasswordCheck {
  private readonly guesses: GuessLimits;

  constructor(private readonly needs: Needs<'db' | 'limits'>) {
    this.guesses = new GuessLimits(needs);
  }

  /** The limits that a caller is told of count what was typed, and so are the same with or without an account. */
  prove(address: string, signIn: SignIn): Promise<Result<Proved>> {
    const name = nameKey(signIn.name);
    return this.guesses.ofAddress(address, name, () =>
      this.guesses.ofName(address, name, () =>
        this.needs.limits.within('signIns', address, () => this.tryEach(address, signIn)),
      ),
    );
  }

  /** Who has an address is private, as are names on a members' site, so the hashes depend only on what was typed. */
  private async tryEach(address: string, { name, password }: SignIn): Promise<Result<Proved>> {
    const { db } = this.needs;
    const [named, holders] = await Promise.all([accountNamed(db, name), holdersOf(db, name)]);
    const places = emailSchema.safeParse(name).success ? range(ACCOUNTS_OF_AN_ADDRESS) : [];
    const candidates = [named ?? undefined, ...places.map((place) => holders[place])];
    for (const [place, account] of candidates.entries()) {
      const key = unlistedKey(account?.userId ?? `${place} ${nameKey(name)}`);
      const result = await this.guesses.ofName(address, key, () => check(account, password));
      // An account has one allowance, by name and by address together. To say that it is spent would link the two.
      if (!result.ok && result.code === 'rate-limited') await check(undefined, password);
      else if (result.ok || result.code !== 'wrong-sign-in') return result;
    }
    return refuse('wrong-sign-in');
  }
}

/** It takes one hash, with or without a password to compare. */
async function check(account: Holder | undefined, password: string): Promise<Result<Proved>> {
  if (!account?.passwordHash) return hash(password).then(() => refuse('wrong-sign-in'));
  const {
    passwordHash,
    user: { id, name, kind, bannedAt, banReason },
  } = account;
  if (!(await verify(passwordHash, password))) return refuse('wrong-sign-in');
  return bannedAt ? refuseBanned({ banReason }) : ok({ user: { id, name, kind }, passwordHash });
}
