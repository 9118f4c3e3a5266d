import { opponent, SEATS } from '../../games/seat';
import { fingerprintOf, type PlayedGame } from '../base/played-game';
import { Tally } from '../duel/tally';

export interface Row {
  /** Players who are level share one. */
  rank: number;
  name: string;
  games: number;
  wins: number;
  ties: number;
  losses: number;
  forfeits: number;
  score: number;
  /** Against the others as a whole. */
  elo: number;
  margin: number;
  /** The points against each opponent, by name. */
  against: Map<string, { points: number; games: number }>;
  firstForfeit: string | null;
}

type Results = Pick<Row, 'against' | 'firstForfeit'> & { tally: Tally };

/** Takes a league's games in the order of its schedule, so that each pair's two come together. */
export class Standings {
  private readonly records = new Map<string, Results>();

  add(played: PlayedGame): void {
    const { players, forfeit } = played;
    const fingerprint = fingerprintOf(played);
    for (const seat of SEATS) {
      const record: Results = this.records.get(players[seat]) ?? {
        tally: new Tally(),
        against: new Map(),
        firstForfeit: null,
      };
      this.records.set(players[seat], record);
      const { tally, against } = record;
      const before = tally.points;
      tally.add(played, seat, `${fingerprint} ${players[opponent(seat)]}`);
      const { points, games } = against.get(players[opponent(seat)]) ?? { points: 0, games: 0 };
      against.set(players[opponent(seat)], { points: points + tally.points - before, games: games + 1 });
      if (forfeit?.seat === seat) record.firstForfeit ??= [forfeit.reason, ...forfeit.output].join('\n');
    }
  }

  /** How many pairs of games were an earlier one of the same two players again. */
  get repeats(): number {
    return [...this.records.values()].reduce((sum, { tally }) => sum + tally.repeats, 0) / 2;
  }

  /** Best first. */
  rows(): Row[] {
    const rows = [...this.records].flatMap(([name, { tally, ...rest }]) => {
      const { games, wins, ties, losses, forfeits, estimate } = tally;
      // The estimate's score is weighted, and its rounding could part players who are level.
      const score = tally.points / games;
      return estimate ? [{ name, games, wins, ties, losses, forfeits, ...estimate, score, ...rest }] : [];
    });
    rows.sort((a, b) => b.score - a.score);
    return rows.map((row) => ({ rank: rows.findIndex(({ score }) => score === row.score) + 1, ...row }));
  }
}
