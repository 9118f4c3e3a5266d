import type { ReactNode } from 'react';
import { Card } from '../ui/card';

export function Section({
  title,
  text,
  children,
}: {
  title: string;
  text?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Card aria-label={title} className="space-y-3 p-4 sm:p-6">
      <h2 className="font-display text-xl font-semibold">{title}</h2>
      {text !== undefined && <p className="text-sm wrap-anywhere text-muted">{text}</p>}
      {children}
    </Card>
  );
}
