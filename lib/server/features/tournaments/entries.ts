import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { EntryReply } from '../../../protocol/tournaments';
import { isAdmitted, isRegistered } from '../../../protocol/user';
import { FORMATS } from '../../../tournament/formats';
import { hasBlocked } from '../../people/blocks/blocks';

import { amend, findTournament, isClosed, NOT_OVER, type Desk } from './record';

export class Entries {
  constructor(private readonly needs: Desk<'users'>) {}

  async read(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const { db, now } = this.needs;
    const tournament = await findTournament(db, tournamentId);
    if (!tournament.ok) return tournament;
    const entrant = await db.entrant.findFirst({ where: { tournamentId, userId } });
    if (!entrant) return ok({ entry: null });
    const game = await db.pairing.findFirst({
      where: {
        tournamentId,
        outcome: null,
        roomId: { not: null },
        OR: [{ firstId: userId }, { secondId: userId }],
      },
    });
    return ok({
      entry: { active: entrant.active && !isClosed(tournament.value, now()), roomId: game?.roomId ?? null },
    });
  }

  /** Joining again changes nothing, except that it brings a player back into an arena or a Swiss. */
  async join(tournamentId: string, userId: string): Promise<Result<EntryReply>> {
    const user = await this.needs.users.get(userId);
    if (!isRegistered(user)) return refuse('not-registered');
    const joined = await amend<unknown>(this.needs, tournamentId, async (tx, tournament) => {
      const { admits, creator, format, status } = tournament;
      const where = { tournamentId, userId };
      if (isClosed(tournament, this.needs.now())) return refuse('tournament-over');
      const entrant = await tx.entrant.findFirst({ where });
      if (entrant?.active) return ok(null);
      if (!FORMATS[format].takesLateEntries && status === 'running') return refuse('tournament-started');
      if (!isAdmitted(user, admits)) return refuse('not-admitted', { admits });
      if (await hasBlocked(tx, creator.id, userId)) return refuse('not-welcome');

      const data = { active: true, misses: 0, freeAt: new Date(this.needs.now()) };
      if (entrant) return ok(await tx.entrant.updateMany({ where, data }));
      const most = FORMATS[format].mostEntrants;
      if ((await tx.entrant.count({ where: { tournamentId } })) >= most)
        return refuse('tournament-full', { most });
      return ok(await tx.entrant.create({ data: { ...where, ...data } }));
    });
    return joined.ok ? this.read(tournamentId, userId) : joined;
  }

  /** A game in hand goes on. Whoever has no game to their name leaves no trace, and frees a place. */
  withdraw(tournamentId: string, userId: string): Promise<Result<unknown>> {
    return amend<unknown>(this.needs, tournamentId, async (tx, { status }) => {
      if (status === 'finished' || status === 'cancelled') return refuse('tournament-over');
      const where = { tournamentId, userId };
      const game = await tx.pairing.findFirst({
        where: { tournamentId, OR: [{ firstId: userId }, { secondId: userId }] },
      });
      const bye = await tx.entrant.findFirst({ where: { ...where, byeRound: { not: null } } });
      const { count } = await (game || bye
        ? tx.entrant.updateMany({ where: { ...where, active: true }, data: { active: false } })
        : tx.entrant.deleteMany({ where }));
      return ok(count || null);
    });
  }

  async withdrawFromAll(userId: string): Promise<void> {
    const entries = await this.needs.db.entrant.findMany({
      where: { userId, active: true, tournament: NOT_OVER },
    });
    for (const { tournamentId } of entries) await this.withdraw(tournamentId, userId);
  }
}
