import { sum } from '../games/sum';
import type { Encounter } from './encounters';
import { pointsOf, WIN, type Totals } from './scoring';

/** A player, as far as a tiebreak looks at them. */
export interface Contender extends Totals {
  active: boolean;
  byeRound: number | null;
}

export type Opposition = readonly { encounter: Encounter; opponent: Contender }[];

/** What orders players who are level on points. */
export interface Tiebreaks {
  /** If not, `of` may be given no opposition, which saves reading the games. */
  needsOpposition: boolean;
  /** The figure that is shown, and one more for those whom it leaves level. */
  of(player: Contender, opposition: Opposition): [number, number];
}

export const WINS: Tiebreaks = { needsOpposition: false, of: ({ wins }) => [wins, 0] };

/** The points of those whom a player beat, and half the points of those they tied with. */
export const SONNEBORN_BERGER: Tiebreaks = {
  needsOpposition: true,
  of: (_, opposition) => [
    sum(opposition, ({ encounter, opponent }) => (encounter.points / WIN) * pointsOf(opponent)),
    0,
  ],
};

/** The points of a player's opponents. */
export const BUCHHOLZ: Tiebreaks = {
  needsOpposition: true,
  of: (_, opposition) => [sum(opposition, ({ opponent }) => pointsOf(opponent)), 0],
};

/** What a win of an opponent's is worth, for each cell of the board: 6 discs on 64 cells. */
const DISCS_A_WIN = 6 / 64;

/**
 * The Brightwell quotient, and then discs. Each game counts the player's discs and the opponent's wins, with a tie as
 * half of one. A bye, or a game against someone who has withdrawn, counts as a tie against oneself.
 */
export function brightwell(cells: number): Tiebreaks {
  const strength = (player: Contender): number => (DISCS_A_WIN * cells * pointsOf(player)) / WIN;
  return {
    needsOpposition: true,
    of(player, opposition): [number, number] {
      const unplayed = cells / 2 + strength(player);
      const games = sum(opposition, ({ encounter, opponent }) =>
        opponent.active ? encounter.scored + strength(opponent) : unplayed,
      );
      return [games + (player.byeRound === null ? 0 : unplayed), player.scored];
    },
  };
}

/** By name, given the size of the board. */
export const TIEBREAKS = {
  wins: (): Tiebreaks => WINS,
  'sonneborn-berger': (): Tiebreaks => SONNEBORN_BERGER,
  buchholz: (): Tiebreaks => BUCHHOLZ,
  brightwell,
} satisfies Record<string, (cells: number) => Tiebreaks>;

export type TiebreakName = keyof typeof TIEBREAKS;
