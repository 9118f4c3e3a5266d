import type { Notice } from '../../people/inbox/notices';
import { notify } from '../../people/inbox/notify';
import type { OpenTransaction, Transaction } from '../../platform/db/db';
import { readerIn } from '../../platform/db/json-rows';
import { query } from '../../platform/db/query';
import { sql } from '../../platform/db/sql';
import type { Needs } from '../feature';
import type { TournamentRecord } from './record';
import { readStandings } from './standings';

interface Placing {
  userId: string;
  place: number | null;
}

/** The one place that decides final places, from which podiums and trophies are read. Gives those that have changed. */
export async function storePlaces(tx: Transaction, tournament: TournamentRecord): Promise<Placing[]> {
  const { standings } = await readStandings(await readerIn(tx), tournament);
  const changed = standings.flatMap(({ userId, rank, wins, ties, losses, isCheat, place: before }) => {
    const place = wins + ties + losses > 0 && !isCheat ? rank : null;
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
