import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MOST_GUEST_POINTS } from '@/lib/protocol/limits';
import type { Profile, RatingChart as Chart } from '@/lib/protocol/players';
import { Card } from '../ui/card';
import { RatingChart } from './rating-chart';

const FIGURES = ['elo', 'wins', 'losses', 'ties'] as const;

/** The record against other players. Games against the computer are on the ladder's card. */
export function RecordCard({
  record,
  chart,
}: {
  record: Profile['records'][number];
  chart: Chart;
}): ReactNode {
  const t = useTranslations('player');
  const { elo, wins, losses, ties, computer } = record;
  const figures = {
    elo,
    wins: wins - (computer?.wins ?? 0),
    losses: losses - (computer?.losses ?? 0),
    ties: ties - (computer?.ties ?? 0),
  };
  return (
    <Card aria-label={t('record')} className="space-y-4 p-4">
      <dl className="grid grid-cols-4 text-center">
        {FIGURES.map((figure) => (
          <div key={figure}>
            <dt className="text-sm text-muted">{t(`figures.${figure}`)}</dt>
            <dd className="font-display text-2xl font-semibold tabular-nums sm:text-3xl">
              {figures[figure]}
            </dd>
          </div>
        ))}
      </dl>
      <RatingChart {...chart} />
      {chart.adjustments.map(({ reason, games, before, after }) => (
        <p key={`${games} ${after}`} className="text-sm text-muted">
          {t(`adjustments.${reason}`, {
            most: MOST_GUEST_POINTS,
            before: String(before),
            after: String(after),
          })}
        </p>
      ))}
    </Card>
  );
}
