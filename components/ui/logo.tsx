'use client';

import type { ReactNode } from 'react';
import { logoPath } from '@/lib/protocol/links';
import { useSite } from './use-site';

export function LogoOf({ logo, className }: { logo: string | null; className: string }): ReactNode {
  // eslint-disable-next-line @next/next/no-img-element -- it is a vector, or was drawn for this size
  return <img src={logo === null ? '/icon.svg' : logoPath(logo, 192)} alt="" className={className} />;
}

export function Logo({ className }: { className: string }): ReactNode {
  return <LogoOf logo={useSite().logo} className={className} />;
}
