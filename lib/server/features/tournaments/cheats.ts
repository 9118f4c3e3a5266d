import { DAY_MS } from '../../../match/durations';
import { ok } from '../../../protocol/refusal';
import { inTurn } from '../../platform/base/slices';
import { settlePlaces, storePlaces } from './places';
import { amend, NOT_OVER, type Desk } from './record';

/** A new place in an older tournament is no news. */
const TOLD_FOR_MS = 30 * DAY_MS;

/**
 * Brings places into line after a player has been marked as a cheat, or cleared. It finds what is out of line, so it
 * may run any number of times. Tournaments in play are taken too, since one may be finishing on the old mark.
 */
export async function placeAnew(desk: Desk, userId: string): Promise<void> {
  const finished = { status: 'finished' } as const;
  const entries = await desk.db.entrant.findMany({
    where: {
      userId,
      OR: [
        { tournament: NOT_OVER },
        { tournament: finished, user: { isCheat: true }, place: { not: null } },
        { tournament: finished, user: { isCheat: false }, place: null },
      ],
    },
    select: { tournamentId: true },
  });
  for (const { tournamentId } of entries) {
    await inTurn(() =>
      amend(desk, tournamentId, async (tx, tournament) => {
        if (tournament.status !== 'finished') return ok(true);
        const isNews = desk.now() - Date.parse(tournament.startsAt) < TOLD_FOR_MS;
        await (isNews ? settlePlaces(desk, tx, tournament) : storePlaces(tx, tournament));
        return ok(true);
      }),
    );
  }
}
