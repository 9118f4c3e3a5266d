/** What both peers store besides their moves, as a careful user of `pg` would: pooled, prepared and in few round trips. */
import pg from 'pg';
import { bySeat, type Pair, type Seat } from '../../lib/games/seat';
import { INITIAL_ELO, rate, type EloChange, type RatedPlayer } from '../../lib/match/elo';

export const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });

await pool.query(`
  CREATE TABLE players (name text PRIMARY KEY, elo int NOT NULL DEFAULT ${INITIAL_ELO}, games int NOT NULL DEFAULT 0);
  CREATE TABLE matches (id text PRIMARY KEY, players text[] NOT NULL, started_at timestamptz NOT NULL DEFAULT now());
  CREATE TABLE moves (
    match_id text, seq int, seat smallint NOT NULL, cell text NOT NULL, at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (match_id, seq)
  );
  CREATE TABLE results (
    match_id text PRIMARY KEY, winner smallint, elos int[] NOT NULL, ended_at timestamptz NOT NULL DEFAULT now()
  )`);

export async function storePlayer(name: string): Promise<void> {
  await pool.query('INSERT INTO players (name) VALUES ($1) ON CONFLICT DO NOTHING', [name]);
}

/** Stores a result and both new ratings, or neither. */
export async function storeResult(
  matchId: string,
  players: Pair<string>,
  winner: Seat | null,
): Promise<Pair<EloChange>> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    const { rows } = await client.query<RatedPlayer & { name: string }>({
      name: 'standings',
      text: 'SELECT name, elo, games FROM players WHERE name = ANY($1) ORDER BY name FOR UPDATE',
      values: [players],
    });
    const standings = bySeat(
      (seat) => rows.find(({ name }) => name === players[seat]) ?? { elo: INITIAL_ELO, games: 0 },
    );
    const changes = rate(standings, winner);
    await client.query({
      name: 'result',
      text: `WITH result AS (INSERT INTO results (match_id, winner, elos) VALUES ($1, $2, $4))
        INSERT INTO players (name, elo, games) SELECT unnest($3::text[]), unnest($4::int[]), 1
        ON CONFLICT (name) DO UPDATE SET elo = excluded.elo, games = players.games + 1`,
      values: [matchId, winner, players, changes.map(({ after }) => after)],
    });
    await client.query('COMMIT');
    client.release();
    return changes;
  } catch (error) {
    client.release(true);
    throw error;
  }
}
