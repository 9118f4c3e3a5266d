/** Refetches at once when asked, and after that at most once in a gap, however often it is asked. */
export class Refetcher {
  private isStale = false;
  private isResting = false;
  private isStopped = false;

  /** `refetch` says whether it worked. If not, it is tried again after the gap. */
  constructor(
    private readonly refetch: () => Promise<boolean>,
    private readonly gapMs: () => number,
  ) {}

  ask(): void {
    this.isStale = true;
    if (!this.isResting) void this.run();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async run(): Promise<void> {
    this.isResting = true;
    while (this.isStale && !this.isStopped) {
      this.isStale = false;
      if (!(await this.refetch())) this.isStale = true;
      // All readers hear the same event, and would else stay in step.
      await new Promise((resolve) => setTimeout(resolve, this.gapMs() * (0.75 + Math.random() / 2)));
    }
    this.isResting = false;
  }
}
