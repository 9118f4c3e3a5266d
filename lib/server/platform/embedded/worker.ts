/** PGlite computes and syncs on the calling thread, so it has this one to itself. */
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { durableOptions, onCrash, openPglite } from './durable-pglite';
import { writeChecksums } from './inventory';

/** A copy or a draft is of no use after a crash, so it is not synced. PGlite initialises an empty folder. */
export interface WorkerData {
  folder: string;
  isDurable: boolean;
}

/** A port is a new connection, which carries PostgreSQL's wire protocol. */
export type WorkerRequest = MessagePort | 'close';

const { folder, isDurable } = workerData as WorkerData;
const database = await openPglite(isDurable ? durableOptions(folder) : { dataDir: folder });
onCrash(database, (error) => {
  parentPort?.postMessage(`The embedded database crashed: ${String(error)}`);
  // In a worker this ends the thread alone, and at once.
  process.exit(1);
});
let connection: MessagePort | undefined;
let queue: Promise<void> = Promise.resolve();

function inOrder(task: () => Promise<void>): void {
  queue = queue.then(task);
}

async function answer(port: MessagePort, request: Uint8Array): Promise<void> {
  if (port !== connection) return;
  const chunks: Uint8Array[] = [];
  await database.execProtocolRawStream(request, { onRawData: (chunk) => chunks.push(chunk.slice()) });
  // A copy of its own, because posting a pooled buffer would clone the whole pool.
  port.postMessage(new Uint8Array(Buffer.concat(chunks)));
}

/** PGlite has one session. A new connection takes it over, without the last one's transaction. */
async function accept(port: MessagePort): Promise<void> {
  connection?.close();
  connection = port;
  await database.exec('ROLLBACK');
  port.on('message', (request: Uint8Array) => inOrder(() => answer(port, request)));
}

async function close(): Promise<void> {
  await database.close();
  if (isDurable) writeChecksums(folder);
  process.exit(0);
}

parentPort?.on('message', (request: WorkerRequest) =>
  inOrder(() => (request === 'close' ? close() : accept(request))),
);
parentPort?.postMessage('ready');
