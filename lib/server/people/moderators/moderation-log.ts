import type { Act, ActKind, ActPage } from '../../../protocol/acts';
import { allPages, PAGE_AND_ONE, pageOf } from '../../platform/db/cursor';
import type { Basics, Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import type { Duties, UserData } from '../../platform/duties/duties';
import { USER_FIELDS } from '../users/users';

/** A moderator's id, or null for the operator. */
export type Actor = string | null;

export interface NewAct {
  kind: ActKind;
  playerId?: string;
  tournamentId?: string;
  /** Words that a person wrote, such as a reason or a name. They go when the act's player is deleted. */
  text?: string;
  until?: Date;
}

/** What moderators and the operator have done. It can be added to, and not edited. */
export class ModerationLog implements Duties {
  readonly userData: UserData = {
    ModerationAct: {
      erase: (tx, playerId) => tx.moderationAct.updateMany({ where: { playerId }, data: { text: null } }),
      export: (userId) => ({ moderation: this.actsOn(userId), moderated: this.actsBy(userId) }),
    },
  };

  constructor(private readonly context: Basics) {}

  /** Call it in the transaction of the act, so that neither is stored without the other. Gives its id. */
  async record(tx: Transaction, moderatorId: Actor, act: NewAct): Promise<number> {
    return (
      await tx.moderationAct.create({ data: { ...act, moderatorId, at: new Date(this.context.now()) } })
    ).id;
  }

  async page(cursor: number | undefined, where: Prisma.ModerationActWhereInput = {}): Promise<ActPage> {
    const user = { select: USER_FIELDS };
    const found = await this.context.db.moderationAct.findMany({
      where: { ...where, id: { lt: cursor } },
      omit: { moderatorId: true, playerId: true },
      include: { moderator: user, player: user },
      orderBy: { id: 'desc' },
      take: PAGE_AND_ONE,
    });
    const [rows, next] = pageOf(found, ({ id }) => String(id));
    const acts = rows.map(({ kind, until, at, ...row }) => ({
      ...row,
      kind: kind as ActKind,
      until: until?.toISOString() ?? null,
      at: at.toISOString(),
    }));
    return { acts, next };
  }

  private all(where: Prisma.ModerationActWhereInput): AsyncIterable<Act> {
    return allPages(async (cursor) => {
      const { acts, next } = await this.page(cursor === undefined ? undefined : Number(cursor), where);
      return [acts, next];
    });
  }

  /** A player is not told which moderator it was. */
  private async *actsOn(playerId: string): AsyncGenerator<Partial<Act>> {
    for await (const { kind, text, until, at } of this.all({ playerId })) yield { kind, text, until, at };
  }

  /** What they did it to is other people's data, which a former moderator may no longer read. */
  private async *actsBy(moderatorId: string): AsyncGenerator<Partial<Act>> {
    for await (const { kind, at } of this.all({ moderatorId })) yield { kind, at };
  }
}
