import type { AiLevel, AiMeans, AiTurn } from '../../ai';
import { best, pick } from '../../random';
import type { Size } from '../board';
import type { ReversiAction, ReversiOptions, ReversiView } from '../game';
import { analyse } from './analyse';
import type { Budget } from './deepen';

interface Level extends Budget {
  /** It misjudges each move by up to this many discs for each row of the board. */
  blur: number;
}

const LEVELS: Record<Exclude<AiLevel, 1>, Level> = {
  2: { depth: 1, blur: 4 },
  3: { depth: 2, blur: 1.25 },
  4: { depth: 4, exactFrom: 8, blur: 0 },
  5: { nodes: 360_000, blur: 0 },
};

/** A position of a wide board takes longer, so that fewer fit into a turn. */
const NODE_COSTS: Record<Size, number> = { 8: 1, 10: 2, 12: 2 };

/** Every level varies its first moves a little, so that a win cannot be learnt by heart. */
const OPENING = { discs: 10, blur: 0.2 };

export function chooseMove(
  { level, seat, view }: AiTurn<ReversiOptions, ReversiView>,
  { random, hasTime }: AiMeans,
): ReversiAction {
  const { size, board, legal, discs } = view;
  if (level === 1 || legal.length === 1) return { type: 'place', cell: pick(legal, random) };

  const { blur: usual, nodes = Infinity, ...budget } = LEVELS[level];
  const blur = size * Math.max(usual, discs[0] + discs[1] < OPENING.discs ? OPENING.blur : 0);
  const { moves } = analyse(board, seat, {
    ...budget,
    nodes: nodes / NODE_COSTS[size],
    hasTime,
    everyMove: blur > 0,
  });
  return { type: 'place', cell: best(moves, ({ score }) => score + blur * random(), random).move };
}
