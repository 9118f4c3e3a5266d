import { useEffect, useRef, type ReactNode } from 'react';
import { Card } from './card';

interface Props {
  title: string;
  empty: string;
  /** How many things have happened. The list scrolls to its end whenever this changes. */
  count: number;
  children: ReactNode;
}

export function NotesCard({ title, empty, count, children }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [count]);

  return (
    <Card className="flex max-h-64 min-h-0 flex-1 flex-col overflow-hidden md:max-h-none">
      <h2 className="border-b border-line px-4 py-2 text-sm font-semibold text-muted">{title}</h2>
      {count === 0 ? (
        <p className="px-4 py-3 text-sm text-muted">{empty}</p>
      ) : (
        <ol ref={list} tabIndex={0} aria-label={title} className="overflow-y-auto -outline-offset-3">
          {children}
        </ol>
      )}
    </Card>
  );
}
