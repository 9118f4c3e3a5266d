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

/** What one caller may hold or send on one node. They guard that node's memory and time, so nodes share no count. */
export interface SocketQuotas {
  socketsOfAddress: Quota;
  socketsOfUser: Quota;
  subscriptionsOfAddress: Quota;
  /** Of any kind, between two probes. It is above what the limits on requests let through. */
  framesOfSocket: number;
  /** Between two probes, and other than commands, which count as requests. */
  framesOfAddress: Quota;
}

export function socketQuotas(areLimitsOn: boolean): SocketQuotas {
  const upTo = (most: number): number => (areLimitsOn ? most : Infinity);
  return {
    socketsOfAddress: new Quota(upTo(2000)),
    socketsOfUser: new Quota(upTo(100)),
    subscriptionsOfAddress: new Quota(upTo(20_000)),
    framesOfSocket: upTo(40_000),
    framesOfAddress: new Quota(upTo(40_000)),
  };
}
