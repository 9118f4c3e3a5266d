import { Check, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { legalMoves } from '@/lib/games/reversi/puzzles/judge';
import type { PuzzleView } from '@/lib/protocol/games/puzzles';
import { Baize, type Mark } from '../../games/reversi/baize';
import styles from '../../games/reversi/coach/coach.module.css';
import { missMark } from '../../games/reversi/coach/marks';
import type { Solving } from './use-attempt';

function verdictMark(label: string, isRight: boolean): Mark {
  const Icon = isRight ? Check : X;
  const content = (
    <span className={styles.badge} data-grade={isRight ? 'right' : 'blunder'}>
      <Icon className="size-3/4" strokeWidth={4} />
    </span>
  );
  return { label, content };
}

export function PuzzleBoard({ puzzle, solving }: { puzzle: PuzzleView; solving: Solving }): ReactNode {
  const t = useTranslations('puzzles.marks');
  const { attempt, state, canMove } = solving;
  const { phase, moves, judged, ply, misses } = attempt;

  const marks = new Map<string, Mark>();
  const move = moves[judged - 1];
  if (phase.name === 'asking') for (const miss of misses) marks.set(miss, missMark(t('tried')));
  if (move && ply >= judged && phase.name === 'failed') marks.set(move, verdictMark(t('wrong'), false));
  else if (move && ply >= judged && phase.name !== 'checking') marks.set(move, verdictMark(t('right'), true));

  const cells = legalMoves(state).filter((cell) => !misses.includes(cell));
  return (
    <Baize
      size={state.size}
      board={state.board}
      lastCell={moves[ply - 1] ?? puzzle.last ?? undefined}
      open={canMove && state.turn !== null ? { seat: state.turn, cells } : null}
      marks={marks}
      onPick={(cell) => void solving.play(cell)}
    />
  );
}
