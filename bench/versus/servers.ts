import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import pg from 'pg';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { runQuietly } from '../../scripts/run-quietly.mjs';
import type { Scratch } from '../../scripts/scratch';
import { serverBundle } from '../../scripts/server-bundle';
import { runIfStale } from '../../scripts/stale.mjs';
import { byBoardgame } from '../driver/boardgame-socket';
import { byColyseus } from '../driver/colyseus-socket';
import { roomsFor } from '../driver/parlor-room';
import { bySocket } from '../driver/parlor-socket';
import { byRequests } from '../driver/requests';
import type { SeatTable } from '../driver/table';
import { post } from '../http';

export const SERVER_NAMES = ['parlor', 'embedded', 'colyseus', 'boardgame', 'empty'] as const;
export type ServerName = (typeof SERVER_NAMES)[number];

export interface Stored {
  moves: number;
  /** Finished, with a result and ratings. */
  matches: number;
}

export interface Server {
  title: string;
  program: string;
  withoutPostgres?: true;
  prepare?(): void;
  tables(url: string): SeatTable;
  /** Lets it finish storing what it has already sent. */
  drain?(): Promise<void>;
  stored?(scratch: Scratch): Promise<Stored | undefined>;
}

const PEERS = 'bench/peers';
const EMPTY = 'bench/empty-next';

function preparePeers(): void {
  runIfStale(
    {
      progress: 'Installing the peers…',
      inputs: [`${PEERS}/package-lock.json`],
      output: `${PEERS}/node_modules`,
    },
    () => runQuietly(`npm ci --prefix ${PEERS} --no-audit --no-fund --loglevel error`),
  );
  buildSync({
    ...serverBundle,
    outdir: `${PEERS}/dist`,
    packages: 'external',
    entryPoints: [`${PEERS}/colyseus.ts`, `${PEERS}/boardgame.ts`],
    // Only a bundler can import these folders by name.
    alias: {
      'boardgame.io/core': 'boardgame.io/dist/cjs/core.js',
      'boardgame.io/server': 'boardgame.io/dist/cjs/server.js',
    },
  });
}

function buildEmptySite(): void {
  const inputs = [`${EMPTY}/app`, `${EMPTY}/next.config.mjs`, 'package-lock.json'];
  runIfStale({ progress: 'Building the empty route…', inputs, output: `${EMPTY}/.next` }, () =>
    runQuietly(`npx next build ${EMPTY}`, { NODE_ENV: 'production', NEXT_TELEMETRY_DISABLED: '1' }),
  );
}

function byEmptyRoute(url: string): SeatTable {
  return byRequests(() =>
    Promise.resolve({
      start: () => Promise.resolve(),
      move: ({ json }) => post(`${url}/api/empty`, 'token', json),
    }),
  );
}

function storedByPeer(moves: string): Server['stored'] {
  return async ({ databaseUrl }) => {
    const client = new pg.Client(databaseUrl);
    await client.connect();
    const query = `SELECT (${moves})::int AS moves, (SELECT sum(games) / 2 FROM players)::int AS matches`;
    const [counts] = (await client.query<Stored>(query).finally(() => client.end())).rows;
    return counts && { ...counts, matches: counts.matches || 0 };
  };
}

async function storedByParlor(scratch: Scratch): Promise<Stored> {
  const database = await openDatabase(scratch, createLogger('silent'), () => undefined);
  const moves = await database.db.step.count({ where: { type: 'action' } });
  const ratings = await database.db.ratingChange.count();
  await database.close();
  return { moves, matches: ratings / 2 };
}

const parlor: Server = {
  title: 'Parlor',
  program: 'dist/parlor.js',
  tables: (url) => bySocket(roomsFor(url, { game: 'reversi' })),
  stored: storedByParlor,
};

export const SERVERS: Record<ServerName, Server> = {
  parlor,
  embedded: { ...parlor, title: 'Parlor, embedded', withoutPostgres: true },
  colyseus: {
    title: 'Colyseus',
    program: `${PEERS}/dist/colyseus.js`,
    prepare: preparePeers,
    tables: byColyseus,
    stored: storedByPeer('SELECT count(*) FROM moves'),
  },
  boardgame: {
    title: 'boardgame.io',
    program: `${PEERS}/dist/boardgame.js`,
    prepare: preparePeers,
    tables: byBoardgame,
    drain: () => sleep(1000),
    stored: storedByPeer(`SELECT sum((state->>'_stateID')::int) FROM "Games"`),
  },
  empty: {
    title: 'An empty route',
    program: `${EMPTY}/server.mjs`,
    withoutPostgres: true,
    prepare: buildEmptySite,
    tables: byEmptyRoute,
  },
};
