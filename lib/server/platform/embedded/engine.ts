import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { backupFolder, databaseFolder, snapshotFolder } from '../config/data-folder';
import { KeyedQueue } from '../base/keyed-queue';
import { projectPath } from '../base/project-root';
import type { Engine } from '../db/engine';
import { Damaged } from '../failures/damaged';
import { DatabaseUnavailable } from '../failures/unavailable';
import { removeIfAbandoned } from './folder-lock';
import { findLosses } from './inventory';
import { restoreEmpties } from './mend';
import { snapshot } from './snapshot';
import { upkeep } from './upkeep';
import type { WorkerData, WorkerRequest } from './worker';
import { WorkerSocket } from './worker-socket';

/** Two files of the write-ahead log. With less, the database would only crash again. */
const ROOM_MB = 32;

interface Thread {
  worker: Worker;
  /** Resolves when the thread has ended, to the reason. */
  ended: Promise<unknown>;
  hasEnded: boolean;
}

function demandRoom(folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  if (bavail * bsize < ROOM_MB * 2 ** 20)
    throw new DatabaseUnavailable(`The disk of ${folder} is full. The database needs ${ROOM_MB} MB free.`);
}

async function startThread(workerData: WorkerData): Promise<Thread> {
  const worker = new Worker(projectPath('dist', 'database-worker.js'), { workerData });
  await once(worker, 'message').catch((error: unknown) => {
    demandRoom(workerData.folder);
    const { logged } = error as { logged?: string };
    throw logged === undefined ? error : new Damaged([logged]);
  });
  let cause: unknown;
  worker.on('error', (error) => (cause = error));
  worker.on('message', (crash: string) => (cause = new DatabaseUnavailable(crash)));
  const ended = new Promise((resolve) => {
    worker.once('exit', () => {
      thread.hasEnded = true;
      resolve(cause);
    });
  });
  const thread = { worker, ended, hasEnded: false };
  return thread;
}

async function stopThread({ worker, ended }: Thread): Promise<void> {
  worker.postMessage('close' satisfies WorkerRequest);
  await ended;
}

export async function initialise(emptyFolder: string): Promise<void> {
  await stopThread(await startThread({ folder: emptyFolder, isDurable: false }));
}

/** Nothing is written to a folder that has lost a file. */
async function open(data: WorkerData): Promise<Thread> {
  const losses = findLosses(data.folder);
  if (losses.length > 0) throw new Damaged(losses);
  // PGlite makes its files readable by all, and DATA_DIR may be too.
  fs.chmodSync(data.folder, 0o700);
  restoreEmpties(data.folder);
  return startThread(data);
}

/** Runs the database of a data folder, or else a copy of it. The caller holds the lock on whichever it is. */
export async function runEngine(dataDir: string, copy?: string): Promise<Engine> {
  const folder = copy ?? databaseFolder(dataDir);
  const data = { folder, isDurable: copy === undefined };
  let thread = await open(data);
  const chores = new KeyedQueue();

  return {
    pool: {
      stream: () => new WorkerSocket(thread.worker),
      max: 1,
      idleTimeoutMillis: 0,
      user: 'postgres',
      database: 'postgres',
      ssl: false,
    },
    schema: 'public',
    watch(_statement, fail): () => void {
      let isWatching = true;
      void thread.ended.then((cause) => isWatching && fail(cause));
      return () => (isWatching = false);
    },
    /** A new thread recovers from the write-ahead log, as a new process would. */
    async revive(): Promise<void> {
      demandRoom(dataDir);
      if (thread.hasEnded) thread = await open(data);
    },
    upkeep: (db) =>
      chores.run(folder, async () => {
        await removeIfAbandoned(snapshotFolder(dataDir), path.join(backupFolder(dataDir), 'lock'));
        return upkeep(db);
      }),
    snapshot: (db) => chores.run(folder, () => snapshot(db, folder, databaseFolder(snapshotFolder(dataDir)))),
    stop: () => stopThread(thread),
  };
}
