import Link from 'next/link';
import type { ReactNode } from 'react';

export function TextLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link
      href={href}
      prefetch={false}
      className="font-semibold text-accent-text underline underline-offset-2"
    >
      {children}
    </Link>
  );
}
