import type { ReactNode } from 'react';
import { Card } from './card';

const ROW = 'grid grid-cols-[2rem_minmax(0,1fr)_minmax(0,1fr)] items-center gap-x-1 px-3';

interface Props {
  title: string;
  /** The heads of the two columns. */
  columns: readonly string[];
  empty: string;
  children: ReactNode[];
}

/** A numbered record in two columns. */
export function NotesCard({ title, columns, empty, children }: Props): ReactNode {
  return (
    <Card className="flex max-h-64 min-h-0 flex-1 flex-col overflow-hidden wide:max-h-none">
      <div className={`${ROW} border-b border-line py-2 text-sm font-semibold text-muted`}>
        <span />
        {columns.map((head, index) => (
          <bdi key={index} className="truncate">
            {head}
          </bdi>
        ))}
      </div>
      {children.length === 0 ? (
        <p className="p-3 text-center text-sm text-muted">{empty}</p>
      ) : (
        // A reversed column starts at its end, and stays there as the list grows.
        <div
          role="group"
          tabIndex={0}
          aria-label={title}
          className="relative flex flex-col-reverse overflow-y-auto -outline-offset-3"
        >
          <ol>{children}</ol>
        </div>
      )}
    </Card>
  );
}

export function NotesRow({ number, children }: { number: number; children: ReactNode }): ReactNode {
  return (
    <li className={`${ROW} py-1 even:bg-well-tint`}>
      <span className="text-sm text-muted tabular-nums">{number}</span>
      {children}
    </li>
  );
}
