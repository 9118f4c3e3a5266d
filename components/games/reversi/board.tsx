import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { cellDistance, cellIndex, cellName } from '@/lib/games/cell';
import { ownerOf, place } from '@/lib/games/reversi/board';
import type { ReversiAction, ReversiView } from '@/lib/games/reversi/game';
import { lastMove } from '@/lib/games/reversi/rules';
import { CellGrid, type Cell } from '../../ui/cell-grid';
import type { BoardProps } from '../game-ui';
import styles from './board.module.css';
import { Disc, SIDES } from './disc';

export function ReversiBoard({
  view,
  you,
  canAct,
  pending,
  onAction,
}: BoardProps<ReversiView, ReversiAction>): ReactNode {
  const t = useTranslations('games.reversi');
  const { size } = view;
  const lastName = pending?.cell ?? lastMove(view.moves)?.cell;
  const last = lastName ? cellIndex(lastName, size) : null;
  const board = pending && you !== null && last !== null ? place(view.board, you, last) : view.board;

  function cell(index: number): Cell {
    const seat = ownerOf(board[index]);
    if (seat !== undefined) {
      const side = t(SIDES[seat]);
      const content = (
        <Disc seat={seat} isLast={index === last} distance={cellDistance(index, last ?? index, size)} />
      );
      return { label: index === last ? t('lastMove', { side }) : side, isOpen: false, content };
    }
    if (canAct && you !== null && view.legal.includes(cellName(index, size))) {
      return {
        label: t('legal'),
        isOpen: true,
        content: <span className={styles.hint} data-side={SIDES[you]} />,
      };
    }
    return { label: t('empty'), isOpen: false, content: null };
  }

  return (
    <CellGrid
      label={t('board')}
      size={size}
      className={styles.baize}
      cell={cell}
      onPick={(index) => onAction({ type: 'place', cell: cellName(index, size) })}
    />
  );
}
