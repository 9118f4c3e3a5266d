import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { EntryReply } from '../../../protocol/tournaments';
import { isAdmitted, isRegistered } from '../../../protocol/user';
import { FORMATS } from '../../../tournament/formats';
import { hasBlocked } from '../../people/blocks/blocks';
import type { Context } from '../../platform/platform';
import type { Runtime } from '../../node/wiring/runtime';
import { amend, findTournament, isClosed, NOT_OVER } from './record';

export async function readEntry(
  { db, now }: Context,
  tournamentId: string,
  userId: string,
): Promise<Result<EntryReply>> {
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

/** Joining again changes nothing, except that it brings a player back into an arena. */
export async function joinTournament(
  runtime: Runtime,
  tournamentId: string,
  userId: string,
): Promise<Result<EntryReply>> {
  const user = await runtime.users.get(userId);
  if (!isRegistered(user)) return refuse('not-registered');
  const joined = await amend<unknown>(runtime, tournamentId, async (tx, tournament) => {
    const { admits, creator, format, status } = tournament;
    const where = { tournamentId, userId };
    if (isClosed(tournament, runtime.now())) return refuse('tournament-over');
    const entrant = await tx.entrant.findFirst({ where });
    if (entrant?.active) return ok(null);
    if (format === 'round-robin' && status === 'running') return refuse('tournament-started');
    if (!isAdmitted(user, admits)) return refuse('not-admitted', { admits });
    if (await hasBlocked(tx, creator.id, userId)) return refuse('not-welcome');

    const data = { active: true, misses: 0, freeAt: new Date(runtime.now()) };
    if (entrant) return ok(await tx.entrant.updateMany({ where, data }));
    const most = FORMATS[format].mostEntrants;
    if ((await tx.entrant.count({ where: { tournamentId } })) >= most)
      return refuse('tournament-full', { most });
    return ok(await tx.entrant.create({ data: { ...where, ...data } }));
  });
  return joined.ok ? readEntry(runtime, tournamentId, userId) : joined;
}

/** A game in hand goes on. Whoever has no game to their name leaves no trace, and frees a place. */
export function withdrawFrom(
  context: Context,
  tournamentId: string,
  userId: string,
): Promise<Result<unknown>> {
  return amend<unknown>(context, tournamentId, async (tx, { status }) => {
    if (status === 'finished' || status === 'cancelled') return refuse('tournament-over');
    const where = { tournamentId, userId };
    const game = await tx.pairing.findFirst({
      where: { tournamentId, OR: [{ firstId: userId }, { secondId: userId }] },
    });
    return ok(
      await (game
        ? tx.entrant.updateMany({ where, data: { active: false } })
        : tx.entrant.deleteMany({ where })),
    );
  });
}

export async function withdrawFromAll(context: Context, userId: string): Promise<void> {
  const entries = await context.db.entrant.findMany({
    where: { userId, active: true, tournament: NOT_OVER },
  });
  for (const { tournamentId } of entries) await withdrawFrom(context, tournamentId, userId);
}
