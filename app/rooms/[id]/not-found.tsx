import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DeadEnd } from '@/components/ui/dead-end';

/** A room that closes with no match leaves no trace, though invitations and notifications still link to it. */
export default function RoomNotFound(): ReactNode {
  const t = useTranslations('notFound.room');
  return <DeadEnd title={t('title')} text={t('text')} />;
}
