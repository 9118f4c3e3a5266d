'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { tournamentPath } from '@/lib/protocol/links';
import { Button } from '../ui/button';
import { newDraft, requestOf } from './form/draft';
import { TermsDialog } from './form/terms-dialog';

export function NewTournament({ catalog }: { catalog: CatalogEntry[] }): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  const [isOpen, setIsOpen] = useState(false);
  const games = catalog.map(({ defaults }) => defaults);
  return (
    <>
      <Button className="max-sm:w-full" onClick={() => setIsOpen(true)}>
        {t('create')}
      </Button>
      {isOpen && games[0] && (
        <TermsDialog
          initial={newDraft(games[0])}
          games={games}
          send={(draft) => api('POST /tournaments', requestOf(draft))}
          onDone={({ id }) => router.push(tournamentPath(id))}
          onClose={() => setIsOpen(false)}
        />
      )}
    </>
  );
}
