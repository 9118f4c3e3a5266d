'use client';

import type { ReactNode } from 'react';
import { download } from '@/lib/client/download';
import { useCommand } from './use-command';

interface Props {
  href: string;

  className?: string;
  children: ReactNode;
}

/** A link to a file that says so when the file is refused, and takes no second tap while it is on its way. */
export function DownloadLink({ href, className, children }: Props): ReactNode {
  const { run, isBusy } = useCommand();
  return (
    <a
      href={href}
      download
      aria-busy={isBusy}
      className={className}
      onClick={(event) => {
        event.preventDefault();
        if (!isBusy) void run(() => download(href));
      }}
    >
      {children}
    </a>
  );
}
