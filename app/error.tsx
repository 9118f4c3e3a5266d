'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { DeadEnd } from '@/components/ui/dead-end';

export default function ErrorPage(): ReactNode {
  const t = useTranslations('failure');
  return (
    <DeadEnd title={t('title')} text={t('text')}>
      <Button onClick={() => location.reload()}>{t('retry')}</Button>
    </DeadEnd>
  );
}
