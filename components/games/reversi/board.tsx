import type { ReactNode } from 'react';
import { cellIndex } from '@/lib/games/cell';
import { place } from '@/lib/games/reversi/board';
import type { ReversiAction, ReversiView } from '@/lib/games/reversi/game';
import { lastMove } from '@/lib/games/reversi/rules';
import type { BoardProps } from '../../game-kit/game-ui';
import { Baize } from './baize';

export function ReversiBoard({
  view,
  you,
  canAct,
  pending,
  hint,
  onAction,
}: BoardProps<ReversiView, ReversiAction>): ReactNode {
  const { size } = view;
  const placed = pending && cellIndex(pending.cell, size);
  return (
    <Baize
      size={size}
      board={you !== null && placed !== null ? place(view.board, you, placed) : view.board}
      lastCell={pending?.cell ?? lastMove(view.moves)?.cell}
      open={canAct && you !== null ? { seat: you, cells: view.legal } : null}
      hinted={hint?.cell}
      onPick={(cell) => onAction({ type: 'place', cell })}
    />
  );
}
