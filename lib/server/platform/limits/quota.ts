/** A count for each caller, with a ceiling. */
export class Quota {
  private readonly used = new Map<string, number>();

  constructor(readonly most: number) {}

  /** False, and nothing is taken, when the caller has none left. */
  take(caller: string): boolean {
    const used = this.used.get(caller) ?? 0;
    if (used < this.most) this.used.set(caller, used + 1);
    return used < this.most;
  }

  giveBack(caller: string): void {
    const used = this.used.get(caller) ?? 0;
    if (used > 1) this.used.set(caller, used - 1);
    else this.used.delete(caller);
  }

  reset(): void {
    this.used.clear();
  }
}
