import { advance } from '../../lib/match/advance';
import type { MatchState } from '../../lib/match/state';
import type { LaterStep } from '../../lib/match/step';
import type { Db } from '../../lib/server/platform/db/db';
import type { Step } from '../../lib/server/platform/db/generated/client';
import { openMatch, type LiveMatch } from '../../lib/server/play/match-state/live-match';
import { headOf, WITH_PLAYERS } from '../../lib/server/play/match-state/match-row';

/** The tables as they stand, read with no server's cache in between. */
export async function gather(db: Db) {
  const rows = await db.match.findMany({ include: { ...WITH_PLAYERS, ratingChanges: true } });
  const logs = new Map(rows.map(({ id }) => [id, [] as Step[]]));
  const strays: Step[] = [];
  for (const step of await db.step.findMany({ orderBy: { seq: 'asc' } }))
    (logs.get(step.matchId) ?? strays).push(step);
  return {
    matches: new Map(rows.map((row) => [row.id, { ...row, steps: logs.get(row.id)! }])),
    strays,
    rooms: await db.room.findMany(),
    ratings: await db.rating.findMany(),
    ledger: await db.ratingChange.findMany({ orderBy: { number: 'asc' } }),
  };
}

export type Evidence = Awaited<ReturnType<typeof gather>>;
export type StoredMatch = NonNullable<ReturnType<Evidence['matches']['get']>>;

/** The state after each step, by the rules alone. It stops short at a step that cannot follow. */
export function replay(stored: StoredMatch): { match: LiveMatch; states: MatchState[] } {
  const match = openMatch(headOf(stored));
  const states = stored.steps[0]?.type === 'start' ? [match.state] : [];
  for (const row of stored.steps.slice(1)) {
    const before = states.at(-1);
    if (before?.status !== 'playing' || row.seq !== before.seq + 1) break;
    if (row.type === 'action' && !before.toAct.some((seat) => seat === row.seat)) break;
    const played = advance(match.terms, before, { ...row, at: Number(row.at) } as LaterStep);
    if (!played.ok) break;
    states.push(played.state);
  }
  return { match, states };
}
