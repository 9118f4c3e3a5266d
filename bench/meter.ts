/** What the players of one run report to. */
export class Meter {
  isRunning = true;
  private latencies: number[] = [];

  moved(sentAt: number): void {
    this.latencies.push(performance.now() - sentAt);
  }

  /** The latency of each move since the last call, in rising order. */
  take(): number[] {
    const taken = this.latencies;
    this.latencies = [];
    return taken.sort((a, b) => a - b);
  }
}
