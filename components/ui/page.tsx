import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** A column under a heading. */
export function Page({
  title,
  isNarrow,
  children,
}: {
  title: ReactNode;
  isNarrow?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <div className={clsx('mx-auto space-y-4 px-3 pt-3 pb-16 sm:pt-8', isNarrow ? 'max-w-md' : 'max-w-2xl')}>
      <h1 className="px-1 font-display text-3xl font-semibold wrap-anywhere sm:text-4xl">{title}</h1>
      {children}
    </div>
  );
}

export function EmptyNote({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="rounded-2xl border border-dashed border-line px-4 py-8 text-center text-muted">
      {children}
    </p>
  );
}
