import type { ReactNode } from 'react';

export function SectionHead({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="mb-2 flex min-h-11 items-center justify-between gap-2">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      {children}
    </div>
  );
}
