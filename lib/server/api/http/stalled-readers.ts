import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { STALLED_READER_MS } from '../../../protocol/limits';

const LOOKS = 8;

/** Node's own idle timer reads the same handle, but a client can keep that timer from firing by sending a byte. */
type WithHandle = Socket & { _handle?: { bytesWritten: number; writeQueueSize: number } | null };

interface Progress {
  sent: number;
  /** How many looks in a row have found bytes waiting, and no more of them sent. */
  stalls: number;
}

/** What the system has taken, which also moves in the middle of one large write. */
function sentBy({ _handle: handle }: WithHandle): number {
  return handle ? handle.bytesWritten - handle.writeQueueSize : 0;
}

/**
 * Drops a connection whose reader has taken nothing of a reply for `ms`, and with it the reply's memory. A long poll or
 * an analysis has nothing waiting to be sent, so it is left alone however long it takes.
 */
export function dropStalledReaders(server: Server, ms = STALLED_READER_MS): Server {
  const readers = new Map<Socket, Progress>();
  const timer = setInterval(() => {
    for (const [socket, progress] of readers) {
      const sent = sentBy(socket);
      progress.stalls = socket.writableLength > 0 && sent === progress.sent ? progress.stalls + 1 : 0;
      progress.sent = sent;
      // A reset also frees what the system holds for it.
      if (progress.stalls === LOOKS) socket.resetAndDestroy();
    }
  }, ms / LOOKS).unref();

  return server
    .on('close', () => clearInterval(timer))
    .on('request', ({ socket }: IncomingMessage) => {
      if (readers.has(socket)) return;
      readers.set(socket, { sent: 0, stalls: 0 });
      socket.once('close', () => readers.delete(socket));
    });
}
