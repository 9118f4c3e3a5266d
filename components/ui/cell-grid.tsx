import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { cellName } from '@/lib/games/cell';
import { range } from '@/lib/games/range';
import { BoardFrame } from './board-frame';
import styles from './cell-grid.module.css';

export interface Cell {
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
  cell: (index: number) => Cell;
  onPick: (index: number) => void;
  /** Drawn under the cells. */
  children?: ReactNode;
}

/** Where a key takes the cursor, or undefined for a key that does not move it. */
export function cellAfterKey(key: string, index: number, size: number): number | undefined {
  const column = index % size;
  const moves: Record<string, number> = {
    ArrowLeft: column > 0 ? -1 : 0,
    ArrowRight: column < size - 1 ? 1 : 0,
    ArrowUp: index >= size ? -size : 0,
    ArrowDown: index < size * (size - 1) ? size : 0,
    Home: -column,
    End: size - 1 - column,
  };
  const move = moves[key];
  return move === undefined ? undefined : index + move;
}

/** A board of cells to pick. It is one tab stop: the arrow keys move, and Enter or Space picks. */
export function CellGrid({ label, size, className, cell, onPick, children }: Props): ReactNode {
  const [cursor, setCursor] = useState((size / 2 - 1) * (size + 1));

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const next = cellAfterKey(event.key, cursor, size);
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
          aria-label={`${name}, ${state}`}
          aria-disabled={!isOpen}
          tabIndex={index === cursor ? 0 : -1}
          onFocus={() => setCursor(index)}
          onClick={() => isOpen && onPick(index)}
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
      <div role="grid" aria-label={label} onKeyDown={onKeyDown} className={styles.grid}>
        {range(size).map((row) => (
          <div role="row" key={row}>
            {range(size).map((column) => renderCell(row * size + column))}
          </div>
        ))}
      </div>
    </BoardFrame>
  );
}
