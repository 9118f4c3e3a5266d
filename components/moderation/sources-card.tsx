import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RatingSources } from '@/lib/protocol/moderation';
import { Card } from '../ui/card';
import { FigureTable } from '../ui/figure-table';
import { HistoryLink } from './history-link';

/** How much of a rating came from how few opponents. */
export function SourcesCard({ sources }: { sources: RatingSources }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { game, elo, games, opponents, gained, top } = sources;
  return (
    <Card className="space-y-2 p-4">
      <h3 className="text-lg font-semibold">
        {t('moderation.sources.title', { game: t(`games.${game}.name`), elo: String(elo) })}
      </h3>
      <p className="text-sm text-muted">{t('moderation.sources.text', { games, opponents, gained })}</p>
      {top.length > 0 && (
        <FigureTable
          heads={(['opponent', 'wins', 'points', 'share'] as const).map((head) =>
            t(`moderation.sources.heads.${head}`),
          )}
          rows={top.map(({ opponent, games, wins, points }) => ({
            id: opponent.id,
            name: <HistoryLink user={opponent} />,
            figures: [`${wins}/${games}`, `+${points}`, format.number(points / gained, { style: 'percent' })],
          }))}
        />
      )}
    </Card>
  );
}
