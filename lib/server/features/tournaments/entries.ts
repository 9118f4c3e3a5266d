import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import type { User } from '../../../protocol/resources';
import type { EntryReply, Role } from '../../../protocol/tournaments';
import { isAdmitted, isRegistered } from '../../../protocol/user';
import { FORMATS } from '../../../tournament/formats';
import { sequelOf } from '../../../tournament/round-robin';
import { hasBlocked } from '../../people/blocks/blocks';
import type { Transaction } from '../../platform/db/db';
import type { Prisma } from '../../platform/db/generated/client';
import { linkTo, participantIds, rightToDirect } from './access';
import {
  amend,
  findTournament,
  isClosed,
  isOver,
  NOT_OVER,
  type Desk,
  type TournamentRecord,
} from './record';

function gamesOf(tournamentId: string, userId: string): Prisma.PairingWhereInput {
  return { tournamentId, OR: [{ firstId: userId }, { secondId: userId }] };
}

/** Whoever has no game or bye to their name leaves no trace, and frees a place. Says whether anything changed. */
export async function takeOut(tx: Transaction, tournamentId: string, userId: string): Promise<boolean> {
  const where = { tournamentId, userId };
  const game = await tx.pairing.findFirst({ where: gamesOf(tournamentId, userId) });
  const bye = await tx.entrant.findFirst({ where: { ...where, byeRound: { not: null } } });
  const { count } = await (game || bye
    ? tx.entrant.updateMany({ where: { ...where, active: true }, data: { active: false } })
    : tx.entrant.deleteMany({ where }));
  return count > 0;
}

export class Entries {
  constructor(private readonly desk: Desk<'users' | 'moderators'>) {}

  async read(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const { db } = this.desk;
    const tournament = await findTournament(db, tournamentId);
    return tournament.ok ? ok({ entry: await this.entryOf(db, tournament.value, userId) }) : tournament;
  }

  async role(tournamentId: string, userId: string): Promise<Result<Role>> {
    const { db, users } = this.desk;
    const found = await findTournament(db, tournamentId);
    if (!found.ok) return found;
    const tournament = found.value;
    const mayDirect = (await rightToDirect(this.desk, db, tournament, userId)) !== null;
    return ok({
      entry: await this.entryOf(db, tournament, userId),
      isWithdrawn: (await db.entrant.count({ where: { tournamentId, userId, active: false } })) > 0,
      joinRefusal: (await this.refusalOf(db, tournament, await users.get(userId)))?.code ?? null,
      mayChat: (await participantIds(db, tournament, userId)).length > 0,
      mayDirect,
      link: linkTo(tournament),
    });
  }

  /** Joining again changes nothing, except that it brings a player back into an arena or a Swiss. */
  async join(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const user = await this.desk.users.get(userId);
    const joined = await amend<unknown>(this.desk, tournamentId, async (tx, tournament) => {
      const where = { tournamentId, userId };
      const refusal = await this.refusalOf(tx, tournament, user);
      if (refusal) return refusal;
      const entrant = await tx.entrant.findFirst({ where });
      if (entrant?.active) return ok(null);
      const data = { active: true, misses: 0, freeAt: new Date(this.desk.now()) };
      return ok(
        await (entrant
          ? tx.entrant.updateMany({ where, data })
          : tx.entrant.create({ data: { ...where, ...data } })),
      );
    });
    return joined.ok ? this.read(tournamentId, userId) : joined;
  }

  /** A game in hand goes on. With no game to come there is nothing to withdraw from, and the standings stay as they are. */
  withdraw(tournamentId: string, userId: string): Promise<Result<unknown>> {
    return amend(this.desk, tournamentId, async (tx, tournament) => {
      if (isOver(tournament)) return refuse('tournament-over');
      const entry = await this.entryOf(tx, tournament, userId);
      return ok((entry?.active && (await takeOut(tx, tournamentId, userId))) || null);
    });
  }

  async withdrawFromAll(userId: string): Promise<void> {
    const entries = await this.desk.db.entrant.findMany({
      where: { userId, active: true, tournament: NOT_OVER },
    });
    for (const { tournamentId } of entries) {
      await amend(this.desk, tournamentId, async (tx, tournament) =>
        ok((!isOver(tournament) && (await takeOut(tx, tournamentId, userId))) || null),
      );
    }
  }

  /** For a site that has been closed to them since they joined. */
  async withdrawGuests(): Promise<void> {
    const entries = await this.desk.db.entrant.findMany({
      where: { user: { kind: 'guest' }, active: true, tournament: NOT_OVER },
      distinct: 'userId',
    });
    for (const { userId } of entries) await this.withdrawFromAll(userId);
  }

  private async entryOf(
    db: Transaction,
    tournament: TournamentRecord,
    userId: string,
  ): Promise<EntryReply['entry']> {
    const { id: tournamentId, format, status, gamesPerPair } = tournament;
    const entrant = await db.entrant.findFirst({ where: { tournamentId, userId } });
    if (!entrant) return null;
    const open = await db.pairing.findMany({ where: { ...gamesOf(tournamentId, userId), outcome: null } });
    const isDrawn = open.some(
      ({ roomId, round, ...game }) =>
        roomId === null || (round !== null && sequelOf({ ...game, round }, gamesPerPair ?? 1)),
    );
    const mayBePaired =
      status === 'scheduled' || (FORMATS[format].takesLateEntries && !isClosed(tournament, this.desk.now()));
    return {
      active: entrant.active && (isDrawn || mayBePaired),
      roomId: open.find(({ roomId }) => roomId !== null)?.roomId ?? null,
    };
  }

  /** Why a user cannot join, or null if they can or already have. */
  private async refusalOf(
    db: Transaction,
    tournament: TournamentRecord,
    user: User,
  ): Promise<Refusal | null> {
    const { id: tournamentId, admits, guests, creator, format, status } = tournament;
    const { takesLateEntries, mostEntrants: most } = FORMATS[format];
    const where = { tournamentId, userId: user.id };
    if (isClosed(tournament, this.desk.now())) return refuse('tournament-over');
    const entrant = await db.entrant.findFirst({ where });
    if (entrant?.active) return null;
    if (await db.attendee.count({ where: { ...where, isRemoved: true } })) return refuse('entrant-removed');
    if (!takesLateEntries && status === 'running') return refuse('tournament-started');
    if (!isRegistered(user) && !guests) return refuse('not-registered');
    if (!isAdmitted(user, admits)) return refuse('not-admitted', { admits });
    if (await hasBlocked(db, creator.id, user.id)) return refuse('not-welcome');
    const isFull = !entrant && (await db.entrant.count({ where: { tournamentId } })) >= most;
    return isFull ? refuse('tournament-full', { most }) : null;
  }
}
