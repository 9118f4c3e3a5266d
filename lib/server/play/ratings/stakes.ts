import { bySeat, type Pair } from '../../../games/seat';
import { DAY_MS } from '../../../match/durations';
import { RATED_A_DAY, whyUnrated, type Unrated } from '../../../match/unrated';
import { isRegistered } from '../../../protocol/user';
import { whyNeverRated } from '../../../room/rated';
import type { Db } from '../../platform/db/db';
import { sql, type Sql } from '../../platform/db/sql';
import type { MatchHead } from '../match-state/live-match';

/** A match whose stakes are still to be settled. */
export type Start = Omit<MatchHead, 'unrated'>;

/** Numbers a pair's rated matches. Of two starts that count the same past, one fails on this key and counts again. */
export interface PairSlot {
  pair: string;
  bout: number;
}

export interface Stakes {
  unrated: Pair<Unrated | null>;
  slot: PairSlot | null;
}

export function pairKeyOf({ players }: Start): string {
  return players
    .map(({ id }) => id)
    .sort()
    .join();
}

/** Running matches count. Only the last few are read, however many the two have played. */
async function readPast(db: Db, start: Start): Promise<{ last: number; ratedToday: number }> {
  const pair = pairKeyOf(start);
  const statement = sql`
    SELECT (SELECT coalesce(max(bout), 0) FROM "Match" WHERE pair = ${pair}) AS last, count(*)::int AS "ratedToday"
    FROM (
      SELECT "startedAt" FROM "Match" WHERE pair = ${pair} AND status <> 'aborted' ORDER BY bout DESC LIMIT ${RATED_A_DAY}
    ) m WHERE "startedAt" > ${new Date(start.startedAt - DAY_MS)}::timestamp`;
  const [past] = await db.$statements.grouped<{ last: number; ratedToday: number }>(() => statement);
  return past ?? { last: 0, ratedToday: 0 };
}

async function haveOneOwner(db: Db, { players }: Start): Promise<boolean> {
  if (players.every(({ kind }) => kind !== 'bot')) return false;
  const ownerOf = (id: string): Sql =>
    sql`coalesce((SELECT "ownerId" FROM "OwnedBot" WHERE "botId" = ${id}), ${id})`;
  const statement = sql`SELECT ${ownerOf(players[0].id)} = ${ownerOf(players[1].id)} AS "isShared"`;
  const [row] = await db.$statements.grouped<{ isShared: boolean }>(() => statement);
  return row?.isShared ?? false;
}

/** Settled as a match starts, so that both know what they play for. */
export async function decideStakes(db: Db, start: Start, isCapped: boolean): Promise<Stakes> {
  const { settings, players } = start;
  const past = isCapped && settings.rated ? await readPast(db, start) : null;
  const unrated = whyUnrated({
    ofRoom: whyNeverRated(settings) ?? (settings.rated ? null : 'casual'),
    isRegistered: bySeat((seat) => isRegistered(players[seat])),
    haveOneOwner: settings.rated && (await haveOneOwner(db, start)),
    ratedToday: past?.ratedToday ?? 0,
  });
  return {
    unrated,
    slot: past && unrated.includes(null) ? { pair: pairKeyOf(start), bout: past.last + 1 } : null,
  };
}
