'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useTransition, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { PuzzleReply } from '@/lib/protocol/games/puzzles';
import { PUZZLES_PATH } from '@/lib/protocol/links';
import { Card } from '../ui/card';
import { PuzzleDesk } from './solving/puzzle-desk';
import { DaySummary } from './today/day-summary';
import { useShown, type Rendered } from './use-shown';

export function DailyPuzzleScreen(rendered: Rendered<PuzzleReply>): ReactNode {
  const t = useTranslations('puzzles');
  const router = useRouter();
  const [isBusy, leave] = useTransition();
  const { shown, number } = useShown(rendered, () => api('GET /puzzles/daily'));
  return (
    <PuzzleDesk
      key={number}
      {...shown}
      tab="daily"
      isLater={false}
      onward={{ label: t('more'), isBusy, go: () => leave(() => router.push(PUZZLES_PATH)) }}
      extra={(hasEnded) =>
        (hasEnded || !shown.puzzle.counts) && (
          <Card className="p-3 empty:hidden">
            <DaySummary key={String(hasEnded)} daily="puzzle" id={shown.puzzle.id} />
          </Card>
        )
      }
    />
  );
}
