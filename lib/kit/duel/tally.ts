import type { Seat } from '../../games/seat';
import { estimate, type Estimate, type Trials } from '../../match/margin';
import type { PlayedGame } from '../base/played-game';

/** One player's results. The two games of an opening come one after the other, and count as one trial. */
export class Tally {
  wins = 0;
  ties = 0;
  losses = 0;
  forfeits = 0;
  /** How many pairs gave 0, ½, 1, 1½ and 2 points. */
  readonly pairs = [0, 0, 0, 0, 0];
  /** How many pairs were an earlier one again, move for move. */
  repeats = 0;
  private readonly seen = new Set<string>();
  /** A game whose pair is still open. */
  private single: { points: number; key?: string } | null = null;

  /** Games with the same `key` are the same game. One with none is like no other. */
  add({ winner, forfeit }: Pick<PlayedGame, 'winner' | 'forfeit'>, seat: Seat, key?: string): void {
    const points = winner === null ? 0.5 : Number(winner === seat);
    this[winner === null ? 'ties' : winner === seat ? 'wins' : 'losses']++;
    if (forfeit?.seat === seat) this.forfeits++;
    if (this.single === null) {
      this.single = { points, key };
      return;
    }
    const halves = 2 * (this.single.points + points);
    this.pairs[halves] = (this.pairs[halves] ?? 0) + 1;
    if (key !== undefined) {
      const pair = JSON.stringify([this.single.key, key]);
      if (this.seen.has(pair)) this.repeats++;
      this.seen.add(pair);
    }
    this.single = null;
  }

  get games(): number {
    return this.wins + this.ties + this.losses;
  }

  get points(): number {
    return this.wins + this.ties / 2;
  }

  /**
   * A repeated pair is no new evidence, so all the pairs together weigh as much as the distinct ones. To drop it instead
   * would tilt the score against whatever a player who chooses at random does most often.
   */
  get series(): Trials[] {
    const weight = this.repeats === 0 ? 1 : 1 - this.repeats / Math.floor(this.games / 2);
    const pairs = this.pairs.map((times, halves) => ({
      games: 2,
      points: halves / 2,
      times: times * weight,
    }));
    return this.single === null ? pairs : [...pairs, { games: 1, points: this.single.points, times: 1 }];
  }

  get estimate(): Estimate | null {
    return estimate(this.series);
  }
}
