import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { usePreference } from '@/lib/client/preferences';
import { cellDistance, cellIndex, cellName } from '@/lib/games/cell';
import { ownerOf, type Board } from '@/lib/games/reversi/board';
import type { Seat } from '@/lib/games/seat';
import { CellGrid, type GridCell } from '../../ui/cell-grid';
import styles from './board.module.css';
import { Disc, SIDES } from './disc';

/** Something drawn on a disc, or in an empty cell in place of its dot, and what it says in words. */
export interface Mark {
  label: string;
  content: ReactNode;
}

interface Props {
  size: number;
  board: Board;
  lastCell?: string;
  /** The cells that can be picked: a seat's legal moves, which get a dot, or all of them. */
  open: { seat: Seat; cells: readonly string[] } | 'all' | null;
  marks?: ReadonlyMap<string, Mark>;
  hinted?: string;
  isUndoable?: boolean;
  onPick: (cell: string) => void;
}

/** A position on the board, for a match and for the coach alike. */
export function Baize({ size, board, lastCell, open, marks, hinted, isUndoable, onPick }: Props): ReactNode {
  const t = useTranslations('games.reversi');
  // Dots that came with the page would give the moves away before the setting was read.
  const [hasDots] = usePreference('dots', false);
  const last = lastCell ? cellIndex(lastCell, size) : null;

  function plainCell(index: number): GridCell {
    const seat = ownerOf(board[index]);
    if (seat !== undefined) {
      const side = t(SIDES[seat]);
      const content = (
        <Disc seat={seat} isLast={index === last} distance={cellDistance(index, last ?? index, size)} />
      );
      return { label: index === last ? t('lastMove', { side }) : side, isOpen: open === 'all', content };
    }
    if (open !== 'all' && open?.cells.includes(cellName(index, size))) {
      const content = hasDots && <span className={styles.hint} data-side={SIDES[open.seat]} />;
      return { label: t('legal'), isOpen: true, content };
    }
    return { label: t('empty'), isOpen: open === 'all', content: null };
  }

  function cell(index: number): GridCell {
    const { label, isOpen, content } = plainCell(index);
    const mark = marks?.get(cellName(index, size));
    const isHidden = mark && ownerOf(board[index]) === undefined;
    return {
      label: mark ? `${label}, ${mark.label}` : label,
      isOpen,
      content: (
        <>
          {!isHidden && content}
          {mark?.content}
        </>
      ),
    };
  }

  return (
    <CellGrid
      label={t('board')}
      size={size}
      className={styles.baize}
      cell={cell}
      hinted={hinted}
      isUndoable={isUndoable}
      onPick={(index) => onPick(cellName(index, size))}
    />
  );
}
