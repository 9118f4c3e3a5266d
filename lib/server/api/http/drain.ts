/** A node's way out of service: first it says so, and then it cuts short whatever is only waiting. */
export class Drain {
  /** False while the renderer starts. */
  hasPages = false;
  private hasBegun = false;
  private areWaitsOver = false;
  private readonly waits = new Set<AbortController>();

  /** Whether a load balancer should send requests here. */
  get isInService(): boolean {
    return this.hasPages && !this.hasBegun;
  }

  begin(): void {
    this.hasBegun = true;
  }

  endWaits(): void {
    this.areWaitsOver = true;
    for (const wait of this.waits) wait.abort();
  }

  /** Runs a long wait with a signal that aborts when its caller has `gone` or this node leaves. */
  async wait<T>(gone: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const wait = this.enrol(gone);
    return work(wait.signal).finally(() => this.waits.delete(wait));
  }

  /** The same for a stream. */
  async *stream<T>(gone: AbortSignal, open: (signal: AbortSignal) => AsyncIterable<T>): AsyncGenerator<T> {
    const wait = this.enrol(gone);
    try {
      yield* open(wait.signal);
    } finally {
      this.waits.delete(wait);
    }
  }

  /** `AbortSignal.any` would keep an entry for every request on the signal that outlives them. */
  private enrol(gone: AbortSignal): AbortController {
    const wait = new AbortController();
    if (gone.aborted || this.areWaitsOver) wait.abort();
    gone.addEventListener('abort', () => wait.abort());
    this.waits.add(wait);
    return wait;
  }
}
