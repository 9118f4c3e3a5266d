import type { ReactNode } from 'react';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

interface Props {
  title: ReactNode;
  text?: string;
  /** Links to the other ways in. */
  footer?: ReactNode;
  children: ReactNode;
}

export function EntryPage({ title, text, footer, children }: Props): ReactNode {
  return (
    <Page isNarrow title={title}>
      {text !== undefined && <p className="px-1 wrap-anywhere whitespace-pre-line text-muted">{text}</p>}
      <Card className="space-y-3 p-4 sm:p-6">{children}</Card>
      <p className="flex flex-wrap justify-center gap-x-6 gap-y-2">{footer}</p>
    </Page>
  );
}
