import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/ui/dead-end';

export default function NotFound(): ReactNode {
  const t = useTranslations('notFound');
  return <DeadEnd title={t('title')} text={t('text')} />;
}
