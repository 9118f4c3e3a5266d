import type { Spread } from '../../../protocol/games/puzzles';
import type { Db, Transaction } from '../../platform/db/db';
import type { Daily } from '../../platform/db/generated/client';
import { lockName } from '../../platform/db/locks';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import { dayAfter, type Day } from './calendar';

interface Scored {
  userId: string;
  day: Day;
  daily: Daily;
  score: number;
}

/** Stores a user's score, with their streak and its count in the spread, unless they have one already. */
export async function recordScore(tx: Transaction, scored: Scored): Promise<void> {
  const { userId, day, daily, score } = scored;
  await lockName(tx, `streak ${userId}`);
  const before = await tx.dailyScore.findFirst({ where: { userId, day: dayAfter(day, -1) } });
  const streak = (before?.streak ?? 0) + 1;
  const { count } = await tx.dailyScore.createMany({ data: { ...scored, streak }, skipDuplicates: true });
  if (count === 0) return;
  // Yesterday's hunt may be finished after today has a score.
  await tx.dailyScore.updateMany({ where: { userId, day: dayAfter(day, 1) }, data: { streak: streak + 1 } });
  await query(
    tx,
    sql`INSERT INTO "DailyCount" AS old (day, daily, score, count) VALUES (${day}, ${daily}::"Daily", ${score}, 1)
      ON CONFLICT (day, daily, score) DO UPDATE SET count = old.count + 1`,
  );
}

interface DayScores extends Record<Daily, { score: number | null; spread: Spread }> {
  streak: number;
}

/** A streak stands until a whole day has passed with no score. */
export async function scoresOn(db: Db, userId: string | null, day: Day): Promise<DayScores> {
  const where = { day: { in: [day, dayAfter(day, -1)] } };
  const own = userId
    ? await db.dailyScore.findMany({ where: { userId, ...where }, orderBy: { day: 'desc' } })
    : [];
  const counts = await db.dailyCount.findMany({ where: { day }, orderBy: { score: 'asc' } });
  const of = (daily: Daily): DayScores[Daily] => ({
    score: own.find((row) => row.day === day && row.daily === daily)?.score ?? null,
    spread: counts.filter((row) => row.daily === daily).map(({ score, count }) => ({ score, count })),
  });
  return { streak: own[0]?.streak ?? 0, puzzle: of('puzzle'), fleet: of('fleet') };
}
