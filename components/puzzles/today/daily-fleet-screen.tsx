'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { HuntView } from '@/lib/games/battleship/hunt';
import { HuntLayout } from '../../games/battleship/hunt-layout';
import { useHunt } from '../../games/battleship/use-hunt';
import { DaySummary } from './day-summary';

interface Props {
  day: string;
  hunt: HuntView;
}

/** Every request names the day, so that no shot lands on the next day's fleet. */
export function DailyFleetScreen({ day, hunt }: Props): ReactNode {
  const t = useTranslations('today.fleet');
  const router = useRouter();
  const hunting = useHunt<Props, HuntView>(hunt, {
    async read() {
      const reply = await api('GET /today/battleship', { day });
      if (!reply.ok && reply.problem?.code === 'day-over') router.refresh();
      return reply;
    },
    shoot: (cell) => api('POST /today/battleship/shots', { cell, day }),
    huntIn: (body) => body.hunt,
  });
  return (
    <HuntLayout
      title={t('title')}
      pitch={t('pitch')}
      hunting={hunting}
      ending={t('sunk', { shots: hunting.hunt.shots.length })}
      summary={hunting.hunt.isOver && <DaySummary daily="fleet" day={day} />}
    />
  );
}
