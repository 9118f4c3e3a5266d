import type { Token } from '../../../protocol/accounts';
import { MAX_TOKENS } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Session } from '../../people/sessions/sessions';
import { isId } from '../../platform/base/ids';
import type { Needs } from '../feature';

const MOST_SIGN_INS = 50;
const IS_TOKEN = { label: { not: null } };

export class Tokens {
  constructor(private readonly needs: Needs<'db' | 'sessions'>) {}

  async list(userId: string): Promise<Token[]> {
    const rows = await this.needs.db.session.findMany({
      where: { userId, ...IS_TOKEN },
      orderBy: { createdAt: 'desc' },
    });
    return rows.map(({ id, label, createdAt }) => ({
      id,
      label: label ?? '',
      createdAt: createdAt.toISOString(),
    }));
  }

  async create({ id, userId }: Session, label: string): Promise<Result<{ id: string; token: string }>> {
    if ((await this.needs.db.session.count({ where: { userId, ...IS_TOKEN } })) >= MAX_TOKENS) {
      return refuse('too-many-tokens', { most: MAX_TOKENS });
    }
    const granted = await this.needs.sessions.grant(userId, { sessions: { some: { id } } }, label);
    return granted ? ok({ id: granted.id, token: granted.token }) : refuse('bad-credentials');
  }

  /** A program that signs in at every start is never refused. Its oldest tokens make way. */
  async retireOldest(userId: string, label: string): Promise<void> {
    const old = await this.needs.db.session.findMany({
      where: { userId, label },
      orderBy: { createdAt: 'desc' },
      skip: MOST_SIGN_INS,
      select: { id: true },
    });
    if (old.length > 0) await this.needs.sessions.revoke(userId, { OR: old });
  }

  async revoke(userId: string, id: string): Promise<Result<unknown>> {
    const revoked = isId(id) && (await this.needs.sessions.revoke(userId, { id, ...IS_TOKEN }));
    return revoked ? ok(null) : refuse('token-not-found');
  }
}
