import { DAY_MS, HOUR_MS } from '../../../match/durations';
import type {
  Invitation,
  InvitationPage,
  InvitationState,
  NewInvitations,
} from '../../../protocol/invitations';
import { joinPath } from '../../../protocol/links';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { isId, newId } from '../../platform/base/ids';
import { PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Basics, Transaction } from '../../platform/db/db';
import type { Invitation as Row, Prisma } from '../../platform/db/generated/client';
import { lockName } from '../../platform/db/locks';
import { every, type Duties, type UserData } from '../../platform/duties/duties';
import type { Actor, ModerationLog } from '../moderators/moderation-log';
import { USER_FIELDS } from '../users/users';

/** For how long after it expires an invitation is listed, with its name and those who used it. */
const KEPT_MS = 90 * DAY_MS;
const WITH_JOINED = {
  invitees: { select: { user: { select: USER_FIELDS } }, orderBy: { at: 'desc' }, take: 10 },
} as const;

type Listed = Row & Partial<Prisma.InvitationGetPayload<{ include: typeof WITH_JOINED }>>;

/** The log holds numbers, since a name could not be erased from it and a link would let its reader in. */
function numbersOf(rows: readonly Row[]): string {
  const ids = rows.map(({ id }) => id);
  return [...new Set([Math.min(...ids), Math.max(...ids)])].map((id) => `#${id}`).join('–');
}

/** Links that let someone register. Using one and withdrawing it take its lock, so neither can cross the other. */
export class Invitations implements Duties {
  readonly jobs = [every(HOUR_MS, 'clearing old invitations', () => this.clearOld())];
  readonly userData: UserData = {
    Invitation: {
      erase: (tx, creatorId) => tx.invitation.updateMany({ where: { creatorId }, data: { creatorId: null } }),
      export: 'They are about other people. The moderators’ log has when each was made.',
    },
    Invitee: {
      erase: async (tx, userId) => {
        await tx.invitation.updateMany({ where: { invitees: { some: { userId } } }, data: { name: null } });
        await tx.invitee.deleteMany({ where: { userId } });
      },
      export: async (userId) => {
        const row = await this.context.db.invitee.findUnique({
          where: { userId },
          include: { invitation: true },
        });
        return { invitation: row && { name: row.invitation.name, usedAt: row.at } };
      },
    },
  };

  constructor(
    private readonly context: Basics,
    private readonly log: ModerationLog,
  ) {}

  /** One for each name, in their order, or else one with no name. `site` is the address for their links. */
  async create(actor: Actor, { names, uses, days }: NewInvitations, site: URL): Promise<Invitation[]> {
    const expiresAt = new Date(this.context.now() + days * DAY_MS);
    // The list is newest first, so the last name is stored first.
    const data = (names ?? [null])
      .toReversed()
      .map((name) => ({ code: newId(), name, uses, expiresAt, creatorId: actor }));
    const rows = await this.context.db.$transaction(async (tx) => {
      const made = await tx.invitation.createManyAndReturn({ data });
      await this.log.record(tx, actor, { kind: 'invite', text: numbersOf(made) });
      return made;
    });
    return rows.toSorted((a, b) => b.id - a.id).map((row) => this.present(row, site));
  }

  async page(cursor: number | undefined, site: URL | string): Promise<InvitationPage> {
    const found = await this.context.db.invitation.findMany({
      where: { id: { lt: cursor } },
      include: WITH_JOINED,
      orderBy: { id: 'desc' },
      take: PAGE_AND_ONE,
    });
    const [rows, next] = pageOf(found, ({ id }) => String(id));
    return { invitations: rows.map((row) => this.present(row, site)), next };
  }

  /** The invitation with this code, if it can be used. */
  async find(code: string, db: Transaction = this.context.db): Promise<Result<Row>> {
    const row = isId(code) ? await db.invitation.findUnique({ where: { code } }) : null;
    const state = row ? this.stateOf(row) : 'unknown';
    return row && state === 'open' ? ok(row) : refuse('bad-invitation', { state });
  }

  /** The same, and it stays so until the transaction ends. */
  async hold(tx: Transaction, code: string): Promise<Result<Row>> {
    await lockName(tx, `invitation ${code}`);
    return this.find(code, tx);
  }

  /** Counts a use of an invitation that the transaction holds. */
  async spend(tx: Transaction, { id }: Row, userId: string): Promise<void> {
    const at = new Date(this.context.now());
    await tx.invitation.update({
      where: { id },
      data: { used: { increment: 1 }, invitees: { create: { userId, at } } },
    });
  }

  /** Withdraws one, by its number or its code. */
  async revoke(actor: Actor, key: string): Promise<Result<null>> {
    const where = /^\d{1,9}$/.test(key) ? { id: Number(key) } : isId(key) && { code: key };
    const row = where && (await this.context.db.invitation.findUnique({ where }));
    if (!row) return refuse('invitation-not-found');
    await this.context.db.$transaction((tx) => this.close(tx, actor, row));
    return ok(null);
  }

  /** Someone who is banned still has the link that they joined by, which may have uses left. */
  async revokeUsedBy(tx: Transaction, actor: Actor, userId: string): Promise<void> {
    const row = await tx.invitation.findFirst({ where: { invitees: { some: { userId } } } });
    if (row) await this.close(tx, actor, row);
  }

  /** Someone who is banned must not come back in by a link of their own. */
  async withdraw(creatorId: string): Promise<void> {
    await this.context.db.invitation.updateMany({ where: { creatorId }, data: { isWithdrawn: true } });
  }

  private async close(tx: Transaction, actor: Actor, row: Row): Promise<void> {
    if (!(await this.hold(tx, row.code)).ok) return;
    await tx.invitation.update({ where: { id: row.id }, data: { isWithdrawn: true } });
    await this.log.record(tx, actor, { kind: 'withdraw-invitation', text: numbersOf([row]) });
  }

  private stateOf({ uses, used, isWithdrawn, expiresAt }: Row): InvitationState {
    if (used >= uses) return 'used';
    if (isWithdrawn) return 'withdrawn';
    return expiresAt.getTime() <= this.context.now() ? 'expired' : 'open';
  }

  private present(row: Listed, site: URL | string): Invitation {
    const { id, code, name, uses, used, invitees = [], expiresAt } = row;
    return {
      id,
      link: new URL(joinPath(code), site).href,
      name,
      state: this.stateOf(row),
      uses,
      used,
      joined: invitees.map(({ user }) => user),
      expiresAt: expiresAt.toISOString(),
    };
  }

  private async clearOld(): Promise<void> {
    const { db, now } = this.context;
    await db.invitation.deleteMany({ where: { expiresAt: { lt: new Date(now() - KEPT_MS) } } });
  }
}
