/**
 * When this node means to look at each tournament. It is a hint that spares the database: what is due is stored too, so
 * the director's sweep finds whatever a node forgets by dying.
 */
export class Agenda {
  private readonly times = new Map<string, number>();

  /** Has the director look at a tournament at once, or no later than `at`. */
  wake(tournamentId: string, at = -Infinity): void {
    this.times.set(tournamentId, Math.min(at, this.times.get(tournamentId) ?? Infinity));
  }

  /** Takes those that are due off the agenda, but for any that are `inHand`. */
  takeDue(now: number, inHand: ReadonlySet<string>): string[] {
    const due = [...this.times].flatMap(([id, at]) => (at <= now && !inHand.has(id) ? id : []));
    for (const id of due) this.times.delete(id);
    return due;
  }
}
