'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Page } from '../ui/page';

const RETRY_MS = 5000;

/** The first moment behind a private link: the visitor, who may only now become a guest, is put on its list. */
export function InvitationScreen({ name, secret }: { name: string; secret: string }): ReactNode {
  const t = useTranslations('tournament');
  const router = useRouter();
  usePoll(useSession().user?.id ?? null, RETRY_MS, async () => {
    if ((await api('POST /tournaments/invitations', { key: secret })).ok) router.refresh();
  });
  return (
    <Page title={<bdi>{name}</bdi>}>
      <OfflineBanner />
      <p aria-busy className="px-1 text-muted">
        {t('opening')}
      </p>
    </Page>
  );
}
