import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';

import type { EntryReply, Role } from '../../../protocol/tournaments';
import { isAdmitted, isRegistered } from '../../../protocol/user';
import { FORMATS } from '../../../tournament/formats';
import { sequelOf } from '../../../tournament/round-robin';
import { hasBlocked } from '../../people/blocks/blocks';
import type { Transaction } from '../../platform/db/db';

import { readerIn, readerOn } from '../../platform/db/json-rows';
import { linkTo } from './access';
import { mayChat, readPart, rightToDirect, type Part } from './part';
import {
  amend,
  findTournament,
  isClosed,
  isOver,
  NOT_OVER,
  type Desk,
  type TournamentRecord,
} from './record';

/** Whoever has no game or bye to their name leaves no trace, and frees a place. Says whether anything changed. */
export async function takeOut(tx: Transaction, tournamentId: string, userId: string): Promise<boolean> {
  const where = { tournamentId, userId };
  const game = await tx.pairing.findFirst({
    where: { tournamentId, OR: [{ firstId: userId }, { secondId: userId }] },
  });
  const bye = await tx.entrant.findFirst({ where: { ...where, byeRound: { not: null } } });
  const { count } = await (game || bye
    ? tx.entrant.updateMany({ where: { ...where, active: true }, data: { active: false } })
    : tx.entrant.deleteMany({ where }));
  return count > 0;
}

export class Entries {
  constructor(private readonly desk: Desk) {}

  async read(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const { db } = this.desk;
    const tournament = await findTournament(db, tournamentId);
    if (!tournament.ok) return tournament;
    return ok({
      entry: this.entryOf(tournament.value, await readPart(readerOn(db), tournament.value, userId)),
    });
  }

  async role(tournamentId: string, userId: string): Promise<Result<Role>> {
    const { db } = this.desk;
    const found = await findTournament(db, tournamentId);
    if (!found.ok) return found;
    const tournament = found.value;
    const part = await readPart(readerOn(db), tournament, userId);
    return ok({
      entry: this.entryOf(tournament, part),
      isWithdrawn: part.isEntrant && !part.isActive,
      joinRefusal: (await this.refusalOf(db, tournament, part))?.code ?? null,
      mayChat: mayChat(part),
      mayDirect: rightToDirect(part) !== null,
      link: linkTo(tournament),
    });
  }

  /** Joining again changes nothing, except that it brings a player back into an arena or a Swiss. */
  async join(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const joined = await amend<unknown>(this.desk, tournamentId, async (tx, tournament) => {
      const where = { tournamentId, userId };
      const part = await readPart(await readerIn(tx), tournament, userId);
      const refusal = await this.refusalOf(tx, tournament, part);
      if (refusal) return refusal;
      if (part.isActive) return ok(null);
      const data = { active: true, misses: 0, freeAt: new Date(this.desk.now()) };
      return ok(
        await (part.isEntrant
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
      const entry = this.entryOf(tournament, await readPart(await readerIn(tx), tournament, userId));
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

  private entryOf(
    tournament: TournamentRecord,
    { isEntrant, isActive, undecided }: Part,
  ): EntryReply['entry'] {
    const { format, status, gamesPerPair } = tournament;
    if (!isEntrant) return null;
    const isDrawn = undecided.some(
      ({ roomId, round, ...game }) =>
        roomId === null || (round !== null && sequelOf({ ...game, round }, gamesPerPair ?? 1)),
    );
    const mayBePaired =
      status === 'scheduled' || (FORMATS[format].takesLateEntries && !isClosed(tournament, this.desk.now()));
    return {
      active: isActive && (isDrawn || mayBePaired),
      roomId: undecided.find(({ roomId }) => roomId !== null)?.roomId ?? null,
    };
  }

  /** Why a user cannot join, or null if they can or already have. */
  private async refusalOf(
    db: Transaction,
    tournament: TournamentRecord,
    { user, isEntrant, isActive, isRemoved }: Part,
  ): Promise<Refusal | null> {
    const { id: tournamentId, admits, guests, creator, format, status } = tournament;
    const { takesLateEntries, mostEntrants: most } = FORMATS[format];

    if (isClosed(tournament, this.desk.now())) return refuse('tournament-over');
    if (isActive) return null;
    if (isRemoved) return refuse('entrant-removed');
    if (!takesLateEntries && status === 'running') return refuse('tournament-started');
    if (!isRegistered(user) && !guests) return refuse('not-registered');
    if (!isAdmitted(user, admits)) return refuse('not-admitted', { admits });
    if (await hasBlocked(db, creator.id, user.id)) return refuse('not-welcome');
    const isFull = !isEntrant && (await db.entrant.count({ where: { tournamentId } })) >= most;
    return isFull ? refuse('tournament-full', { most }) : null;
  }
}
