import { Duplex } from 'node:stream';
import { MessageChannel, type Worker } from 'node:worker_threads';

/** Stands in for `pg`'s TCP socket, so that one driver and one Prisma adapter serve both databases. */
export class WorkerSocket extends Duplex {
  private readonly channel = new MessageChannel();
  private readonly port = this.channel.port1;

  constructor(private readonly worker: Worker) {
    super();
    this.port.on('message', (reply: Uint8Array) => {
      this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length));
    });
    this.port.on('close', () => this.destroy());
  }

  /** A new connection takes the one session over, so one that is cut before it begins must not reach the thread. */
  connect(): void {
    process.nextTick(() => {
      if (this.destroyed) return;
      this.worker.postMessage(this.channel.port2, [this.channel.port2]);
      this.emit('connect');
    });
  }

  ref(): void {
    this.port.ref();
  }

  setNoDelay(): void {
    // Messages between threads are never held back.
  }

  override _read(): void {
    // Replies are pushed as they arrive.
  }

  /** PGlite needs whole messages, and `pg` writes all those of one query together. */
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    this.port.postMessage(new Uint8Array(Buffer.concat(writes.map(({ chunk }) => chunk))));
    done();
  }

  override _final(done: () => void): void {
    this.port.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }
}
