'use client';

import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { entryPath, REGISTER_PATH, signInPath } from '@/lib/protocol/links';
import { TextLink } from '../ui/text-link';

/** Both links lead back here, because a private tournament may be out of reach from anywhere else. */
export function RegisterNote(): ReactNode {
  const t = useTranslations('tournament');
  const pathname = usePathname();
  return (
    <p className="text-muted">
      {t.rich('toTakePart', {
        register: (words) => <TextLink href={entryPath(REGISTER_PATH, pathname)}>{words}</TextLink>,
        signIn: (words) => <TextLink href={signInPath(pathname)}>{words}</TextLink>,
      })}
    </p>
  );
}
