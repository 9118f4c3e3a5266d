import { nextCheck } from '../../../match/clock';
import type { Alongside, Basics } from '../../platform/db/db';
import { dateOrNull } from '../match-state/step-row';
import type { MatchStore } from './match-store';

export const SWEEP_MS = 250;
const BATCH = 100;
const RETRY_MS = 10_000;

/** Moves the sweep's appointment with a match, for a step that brings a deadline forward. */
export function checkBy(id: string, time: number): Alongside {
  return (tx) => tx.match.updateMany({ where: { id }, data: { checkAt: new Date(time) } });
}

/** Settles the clocks that have run out in matches that nobody is looking at. */
export async function sweep(context: Basics, store: MatchStore): Promise<void> {
  const where = { checkAt: { lte: new Date(context.now()) } };
  for (let found = BATCH; found === BATCH;) {
    const due = await context.db.match.findMany({
      where,
      select: { id: true, checkAt: true },
      orderBy: { checkAt: 'asc' },
      take: BATCH,
    });
    await Promise.all(due.map((appointment) => check(context, store, appointment)));
    found = due.length;
  }
  await store.settleDoubts();
}

async function check(
  { db, log, now }: Basics,
  store: MatchStore,
  appointment: { id: string; checkAt: Date | null },
): Promise<void> {
  const { id } = appointment;
  let checkAt: number | null;
  try {
    const match = await store.read(id);
    if (!match.ok) return;
    const moment = store.momentOf(match.value);
    const next = nextCheck(match.value.terms, match.value.state, moment.outages, moment.now);
    // A flag that waits for its credit is left to the next sweep.
    checkAt = next === null ? null : Math.max(next, moment.now + 1);
  } catch (error) {
    // One match that cannot be settled must not hold up those behind it.
    log.error({ err: error, matchId: id }, 'a match could not be settled');
    checkAt = now() + RETRY_MS;
  }
  // A countdown or a takeback may have made an earlier appointment meanwhile.
  await db.match.updateMany({
    where: { ...appointment, status: 'playing' },
    data: { checkAt: dateOrNull(checkAt) },
  });
}
