import type { ReactNode } from 'react';

export function Logo({ className }: { className: string }): ReactNode {
  // eslint-disable-next-line @next/next/no-img-element -- a vector has nothing to optimise
  return <img src="/icon.svg" alt="" className={className} />;
}
