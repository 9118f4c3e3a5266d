'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import type { User } from '@/lib/protocol/resources';
import { ChallengeList } from '../inbox/challenge-list';
import { ChallengeDialog } from '../inbox/challenge-dialog';
import { useSession } from '../session/session';
import { Button } from '../ui/button';

export function ChallengeButton({ player, catalog }: { player: User; catalog: CatalogEntry[] }): ReactNode {
  const t = useTranslations('player');
  const [isOpen, setIsOpen] = useState(false);
  if (useSession().user?.id === player.id) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('challenge')}</Button>
      <ChallengeList className="w-full" />
      {isOpen && <ChallengeDialog to={player.name} catalog={catalog} onClose={() => setIsOpen(false)} />}
    </>
  );
}
