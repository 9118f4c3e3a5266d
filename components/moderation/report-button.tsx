'use client';

import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import type { User } from '@/lib/protocol/resources';
import { hasProfile } from '@/lib/protocol/user';
import { useSession } from '../session/session';
import { Button, type Tone } from '../ui/button';
import { OnDemand } from '../ui/on-demand';

const ReportDialog = dynamic(() => import('./report-dialog').then((module) => module.ReportDialog));

interface Props {
  players: readonly User[];
  matchId?: string;
  tone: Tone;
  className?: string;
}

/** Shows nothing where there is nobody to report. */
export function ReportButton({ players, matchId, ...look }: Props): ReactNode {
  const t = useTranslations('report');
  const userId = useSession().user?.id;
  const [isOpen, setIsOpen] = useState(false);
  const [first, ...others] = players.filter((each) => each.id !== userId && hasProfile(each));
  if (!first) return null;
  return (
    <>
      <Button {...look} onClick={() => setIsOpen(true)}>
        {t('button')}
      </Button>
      {isOpen && (
        <OnDemand>
          <ReportDialog players={[first, ...others]} matchId={matchId} onClose={() => setIsOpen(false)} />
        </OnDemand>
      )}
    </>
  );
}
