import { once } from 'node:events';
import fs from 'node:fs';
import { Worker } from 'node:worker_threads';
import { databaseFolder, snapshotFolder } from '../config/data-folder';
import { KeyedQueue } from '../base/keyed-queue';
import { projectPath } from '../base/project-root';
import type { Engine } from '../db/engine';
import { DatabaseUnavailable } from '../failures/unavailable';
import { lockFolder } from './folder-lock';
import { snapshot } from './snapshot';
import { upkeep } from './upkeep';
import type { WorkerRequest } from './worker';
import { WorkerSocket } from './worker-socket';

/** Two files of the write-ahead log. With less, the database would only crash again. */
const ROOM_MB = 32;

interface Thread {
  worker: Worker;
  /** Resolves when the thread has ended, to the reason. */
  ended: Promise<unknown>;
  hasEnded: boolean;
}

async function startThread(folder: string): Promise<Thread> {
  const worker = new Worker(projectPath('dist', 'database-worker.js'), { workerData: folder });
  await once(worker, 'message');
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

function demandRoom(folder: string): void {
  const { bavail, bsize } = fs.statfsSync(folder);
  if (bavail * bsize < ROOM_MB * 2 ** 20)
    throw new DatabaseUnavailable(`The disk of ${folder} is full. The database needs ${ROOM_MB} MB free.`);
}

export async function startEmbeddedEngine(
  dataDir: string,
  progress: (line: string) => void,
): Promise<Engine> {
  const unlock = await lockFolder(dataDir);
  const folder = databaseFolder(dataDir);
  if (!fs.existsSync(folder)) progress(`Creating the database in ${dataDir}…`);
  let thread = await startThread(folder);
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
    watch(_statement, fail): () => void {
      let isWatching = true;
      void thread.ended.then((cause) => isWatching && fail(cause));
      return () => (isWatching = false);
    },
    /** A new thread recovers from the write-ahead log, as a new process would. */
    async revive(): Promise<void> {
      demandRoom(dataDir);
      if (thread.hasEnded) thread = await startThread(folder);
    },
    upkeep: (db) => chores.run(folder, () => upkeep(db)),
    snapshot: (db) => chores.run(folder, () => snapshot(db, folder, databaseFolder(snapshotFolder(dataDir)))),
    async stop(): Promise<void> {
      thread.worker.postMessage('close' satisfies WorkerRequest);
      await thread.ended;
      unlock();
    },
  };
}
