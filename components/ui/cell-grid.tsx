import { useTranslations } from 'next-intl';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { cellName } from '@/lib/games/cell';
import { range } from '@/lib/games/range';
import { BoardFrame } from './board-frame';
import styles from './cell-grid.module.css';
import { useConfirmation } from './use-confirmation';

export interface GridCell {
  /** What a screen reader says after the cell's name. */
  label: string;
  isOpen: boolean;
  content?: ReactNode;
}

interface Props {
  label: string;
  size: number;
  /** Styles the playing surface. */
  className?: string;
  cell: (index: number) => GridCell;
  /** The name of the cell that a hint points to. */
  hinted?: string;
  /** Where a pick can be taken back, it never needs a second tap. */
  isUndoable?: boolean;
  onPick: (index: number) => void;
  /** Drawn under the cells. */
  children?: ReactNode;
}

/** Where a key takes the cursor, or undefined for a key that does not move it. */
function cellAfterKey(key: string, index: number, size: number, open: number[]): number | undefined {
  const column = index % size;
  const cells: Partial<Record<string, number>> = {
    ArrowLeft: column > 0 ? index - 1 : index,
    ArrowRight: column < size - 1 ? index + 1 : index,
    ArrowUp: index >= size ? index - size : index,
    ArrowDown: index < size * (size - 1) ? index + size : index,
    Home: index - column,
    End: index - column + size - 1,
    PageDown: open.find((each) => each > index) ?? open[0],
    PageUp: open.findLast((each) => each < index) ?? open.at(-1),
  };
  return cells[key];
}

/** A board of cells to pick. It is one tab stop: the arrow keys move, and Enter or Space picks. */
export function CellGrid({
  label,
  size,
  className,
  cell,
  hinted,
  isUndoable,
  onPick,
  children,
}: Props): ReactNode {
  const t = useTranslations('grid');
  const [cursor, setCursor] = useState((size / 2 - 1) * (size + 1));
  const { armed, confirms } = useConfirmation((index) => cell(index).isOpen);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const open = range(size * size).filter((index) => cell(index).isOpen);
    const next = cellAfterKey(event.key, cursor, size, open);
    if (next === undefined) return;
    event.preventDefault();
    event.currentTarget.querySelectorAll<HTMLElement>('[data-cell]')[next]?.focus();
  }

  function renderCell(index: number): ReactNode {
    const { label: state, isOpen, content } = cell(index);
    const name = cellName(index, size);
    return (
      <div role="gridcell" key={index}>
        <button
          type="button"
          data-cell={name}
          data-armed={index === armed || undefined}
          data-hinted={name === hinted || undefined}
          aria-label={`${name}, ${state}${name === hinted ? `, ${t('hinted')}` : ''}`}
          aria-disabled={!isOpen}
          tabIndex={index === cursor ? 0 : -1}
          onFocus={() => setCursor(index)}
          onClick={(event) => (isUndoable === true || confirms(index, event)) && isOpen && onPick(index)}
          className={styles.cell}
        >
          {content}
        </button>
      </div>
    );
  }

  return (
    <BoardFrame size={size} className={className}>
      {children}
      <div
        role="grid"
        aria-label={label}
        aria-description={t('keys')}
        onKeyDown={onKeyDown}
        className={styles.grid}
      >
        {range(size).map((row) => (
          <div role="row" key={row}>
            {range(size).map((column) => renderCell(row * size + column))}
          </div>
        ))}
      </div>
      <p aria-live="polite" className={styles.prompt} data-below={armed !== null && armed < size * 3}>
        {armed !== null && <span>{t('confirm', { cell: cellName(armed, size) })}</span>}
      </p>
    </BoardFrame>
  );
}
