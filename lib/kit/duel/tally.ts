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
  /** The points of a game whose pair is still open. */
  private single: number | null = null;

  add({ winner, forfeit }: Pick<PlayedGame, 'winner' | 'forfeit'>, seat: Seat): void {
    const points = winner === null ? 0.5 : Number(winner === seat);
    this[winner === null ? 'ties' : winner === seat ? 'wins' : 'losses']++;
    if (forfeit?.seat === seat) this.forfeits++;
    if (this.single === null) {
      this.single = points;
      return;
    }
    const halves = 2 * (this.single + points);
    this.pairs[halves] = (this.pairs[halves] ?? 0) + 1;
    this.single = null;
  }

  get games(): number {
    return this.wins + this.ties + this.losses;
  }

  get points(): number {
    return this.wins + this.ties / 2;
  }

  get series(): Trials[] {
    const pairs = this.pairs.map((times, halves) => ({ games: 2, points: halves / 2, times }));
    return this.single === null ? pairs : [...pairs, { games: 1, points: this.single, times: 1 }];
  }

  get estimate(): Estimate | null {
    return estimate(this.series);
  }
}
