'use client';

import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { cursorIn, recordIn } from '@/lib/games/reversi/link';
import type { GameRecord } from '@/lib/games/reversi/records/record';
import { Button } from '../../../ui/button';
import { DeadEnd } from '../../../ui/dead-end';
import { Desk } from './desk';

/** The address is read once, and from then on follows the board. */
export function AnalysisScreen(): ReactNode {
  const t = useTranslations('coach.badLink');
  const query = useSearchParams();
  const [{ record, position, count }, setOpened] = useState(() => ({
    record: recordIn(query),
    position: new URLSearchParams(query),
    count: 0,
  }));
  const open = (next: GameRecord): void =>
    setOpened({ record: next, position: new URLSearchParams(), count: count + 1 });

  if (!record) {
    return (
      <DeadEnd title={t('title')} text={t('text')}>
        <Button onClick={() => open({ size: 8, moves: '' })}>{t('fresh')}</Button>
      </DeadEnd>
    );
  }
  return <Desk key={count} record={record} opening={() => cursorIn(position, record)} onOpen={open} />;
}
