import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { ownerOf } from '@/lib/games/reversi/board';
import { Disc } from './disc';

/** A piece of a board, drawn from text. A small letter is the last move. */
export function Sketch({ rows, className }: { rows: readonly string[]; className?: string }): ReactNode {
  return (
    <div
      className={clsx(
        'grid *:relative *:aspect-square *:shadow-[inset_-1px_-1px_0_rgb(0_0_0/28%)]',
        className,
      )}
      style={{ gridTemplateColumns: `repeat(${rows[0]?.length ?? 0}, 1fr)` }}
    >
      {Array.from(rows.join(''), (disc, index) => {
        const seat = ownerOf(disc.toUpperCase());
        return (
          <span key={index}>
            {seat !== undefined && <Disc seat={seat} isLast={disc !== disc.toUpperCase()} />}
          </span>
        );
      })}
    </div>
  );
}
