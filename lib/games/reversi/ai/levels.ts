import type { AiMeans, AiTurn } from '../../ai';
import { cellIndex } from '../../cell';
import type { LevelOf } from '../../ladder';
import { best, pick } from '../../random';
import { countDiscs, countEmpty, place, type Size } from '../board';
import type { ReversiAction, ReversiOptions, ReversiView } from '../game';
import { analyse, type ScoredMove } from './analyse';
import type { Budget } from './deepen';
import { shareOfEffort } from './effort';

export type ReversiLevel = LevelOf<'reversi'>;

interface Level extends Budget {
  /** It misjudges each move by up to this many discs for each row of the board. A whole level is tuned on each board. */
  blur?: number | Record<Size, number>;
  /** It overrates a move by this many discs for each disc flipped. Like a beginner, it will give a corner for a few. */
  greed?: number;
  /** It spends all of its `nodes` only where the game is decided. */
  isThrifty?: boolean;
}

const LEVELS: Record<Exclude<ReversiLevel, 1>, Level> = {
  1.3: { depth: 1, blur: 6.5, greed: 46 },
  1.6: { depth: 1, blur: 2.8, greed: 13 },
  2: { depth: 1, blur: { 8: 4.55, 10: 4, 12: 4.35 } },
  2.2: { depth: 1, blur: 1.7, greed: 3.3 },
  2.5: { depth: 1, blur: 1.25, greed: 1.7 },
  2.8: { depth: 2, blur: 1.65, greed: 1.65 },
  3: { depth: 2, blur: { 8: 1.39, 10: 1.38, 12: 1.25 } },
  3.2: { depth: 2, blur: 0.7 },
  3.5: { depth: 3, blur: 0.82 },
  3.8: { depth: 3, exactFrom: 8, blur: 0.35 },
  4: { depth: 4, exactFrom: 8, blur: { 8: 0.36, 10: 0.33, 12: 0 } },
  4.2: { nodes: 550 },
  4.5: { nodes: 3000 },
  4.8: { nodes: 30_000 },
  5: { nodes: 1_100_000, isThrifty: true },
};

/** A position of a wide board takes longer, so that fewer fit into a turn. */
const NODE_COSTS: Record<Size, number> = { 8: 1, 10: 2, 12: 2 };

/** Every level varies its first moves a little, so that a win cannot be learnt by heart. */
const OPENING = { discs: 10, blur: 0.2 };

export function chooseMove(
  { level, seat, view }: AiTurn<ReversiOptions, ReversiView, unknown, ReversiLevel>,
  { random, hasTime }: AiMeans,
): ReversiAction {
  const { size, board, legal, discs } = view;
  if (level === 1 || legal.length === 1) return { type: 'place', cell: pick(legal, random) };

  const { blur: blurs = 0, greed = 0, nodes = Infinity, isThrifty, ...budget } = LEVELS[level];
  const usual = typeof blurs === 'number' ? blurs : blurs[size];
  const blur = size * Math.max(usual, discs[0] + discs[1] < OPENING.discs ? OPENING.blur : 0);
  const { moves } = analyse(board, seat, {
    ...budget,
    nodes: nodes / NODE_COSTS[size],
    share: isThrifty ? (rounds): number => shareOfEffort(size, countEmpty(board), rounds) : undefined,
    hasTime,
    everyMove: blur > 0 || greed > 0,
  });
  const gain = (move: string): number =>
    countDiscs(place(board, seat, cellIndex(move, size)!))[seat] - discs[seat];
  const appeal = ({ move, score }: ScoredMove): number => score + greed * gain(move) + blur * random();
  return { type: 'place', cell: best(moves, appeal, random).move };
}
