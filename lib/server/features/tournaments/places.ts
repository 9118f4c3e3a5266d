import type { Notice } from '../../people/inbox/notices';
import { notify } from '../../people/inbox/notify';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import { readerIn, type RowReader } from '../../platform/db/json-rows';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import type { TournamentRecord } from './record';
import { readStandings } from './standings';

interface Placing {
  userId: string;
  place: number | null;
}

/** Those who have turned up for a game. A bye does not show that, and neither does a game lost by forfeit. */
async function readPlayerIds(read: RowReader, tournamentId: string): Promise<Set<string>> {
  const rows = await read<{ userId: string }>(
    sql`SELECT DISTINCT "userId"
      FROM "Pairing", LATERAL (VALUES ("firstId", 'first'), ("secondId", 'second')) s ("userId", seat)
      WHERE "tournamentId" = ${tournamentId} AND outcome IS NOT NULL AND (NOT forfeit OR outcome::text IN (seat, 'tie'))`,
  );
  return new Set(rows.map(({ userId }) => userId));
}

/** The one place that decides final places, from which podiums and trophies are read. Gives those that have changed. */
export async function storePlaces(tx: Transaction, tournament: TournamentRecord): Promise<Placing[]> {
  const read = await readerIn(tx);
  const { standings } = await readStandings(read, tournament);
  const playerIds = await readPlayerIds(read, tournament.id);
  const changed = standings.flatMap(({ userId, rank, isCheat, place: before }) => {
    const place = playerIds.has(userId) && !isCheat ? rank : null;
    return place === before ? [] : { userId, place };
  });
  await query(
    tx,
    sql`UPDATE "Entrant" e SET place = new.place
      FROM json_populate_recordset(NULL::"Entrant", ${JSON.stringify(changed)}::json) new
      WHERE e."tournamentId" = ${tournament.id} AND e."userId" = new."userId"`,
  );
  return changed;
}

/** Stores a finished tournament's places, and tells each player whose place is new. It may run any number of times. */
export async function settlePlaces(
  { now, push }: Needs<'now' | 'push'>,
  tx: OpenTransaction,
  tournament: TournamentRecord,
): Promise<void> {
  const { id: tournamentId, name, settings } = tournament;
  const notices = (await storePlaces(tx, tournament)).flatMap(({ userId, place }): Notice[] =>
    place === null
      ? []
      : [{ userId, at: now(), facts: { kind: 'placed', game: settings.game, tournamentId, name, place } }],
  );
  await notify(tx, push, notices);
}
