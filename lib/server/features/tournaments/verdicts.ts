import { opponent, SEATS, type Seat } from '../../../games/seat';
import { playersOf } from '../../../tournament/meeting';
import { nextUp } from '../../../tournament/round-robin';
import { forfeitedBy, played, type Verdict } from '../../../tournament/scoring';
import type { Db } from '../../platform/db/db';
import type { Field, Verdicts } from './field';

/** An aborted match has no result of its own. Its last step names who gave up or ran out of time: nobody means both. */
async function ofAborted(db: Db, matchId: string): Promise<Verdict> {
  const { type, seat } = await db.step.findFirstOrThrow({ where: { matchId }, orderBy: { seq: 'desc' } });
  const culprits = SEATS.filter((each) => seat === null || each === seat);
  return forfeitedBy(culprits, type === 'surrender' ? [] : culprits);
}

/** Derived from the matches' own rows, so no result is lost in a crash and no move costs a query more. */
export async function endedGames(db: Db, { undecided }: Field): Promise<Verdicts> {
  const started = new Map(
    undecided.flatMap((game) => (game.matchId === null ? [] : [[game.matchId, game] as const])),
  );
  const ended = await db.match.findMany({
    where: { id: { in: [...started.keys()] }, status: { not: 'playing' } },
    select: { id: true, status: true, winner: true },
  });
  const verdicts: Verdicts = new Map();
  for (const { id, status, winner } of ended) {
    const game = started.get(id);
    if (game) verdicts.set(game, status === 'over' ? played(winner as Seat | null) : await ofAborted(db, id));
  }
  return verdicts;
}

/**
 * A round robin's games that will never start. Whoever has withdrawn loses them. So does whoever blocks their
 * opponent when the game comes up, or a block would be a way to dodge a loss.
 */
export function unplayableGames(field: Field): Verdicts {
  const next = new Set(nextUp(field.undecided));
  const verdicts: Verdicts = new Map();
  for (const game of field.undecided.filter(({ matchId }) => matchId === null)) {
    const ids = playersOf(game);
    const gone = SEATS.filter((seat) => !field.players.get(ids[seat])?.active);
    const unwilling = SEATS.filter(
      (seat) => next.has(game) && field.hasBlocked(ids[seat], ids[opponent(seat)]),
    );
    const culprits = gone.length > 0 ? gone : unwilling;
    if (culprits.length > 0) verdicts.set(game, forfeitedBy(culprits));
  }
  return verdicts;
}
