import { Duplex } from 'node:stream';
import { MessageChannel, type MessagePort, type Worker } from 'node:worker_threads';

/** Stands in for `pg`'s TCP socket, so that one driver and one Prisma adapter serve both databases. */
export class WorkerSocket extends Duplex {
  private readonly port: MessagePort;

  constructor(worker: Worker) {
    super();
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.on('message', (reply: Uint8Array) => {
      this.push(Buffer.from(reply.buffer, reply.byteOffset, reply.length));
    });
    port1.on('close', () => this.destroy());
    worker.postMessage(port2, [port2]);
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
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
