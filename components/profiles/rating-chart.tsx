import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RatingChart as Chart } from '@/lib/protocol/players';

const ROUND_TO = 25;

/** The drawing stretches to its box, so the labels are HTML and keep their size. */
export function RatingChart({ points: sampled, adjustments }: Chart): ReactNode {
  const t = useTranslations('player');
  // An adjustment is drawn as a step straight down or up.
  const steps = adjustments.flatMap(({ games, before, after }) =>
    [before, after].map((elo) => ({ games, elo })),
  );
  const points = [...steps, ...sampled].sort((a, b) => a.games - b.games);
  const elos = points.map(({ elo }) => elo);
  const games = points.at(-1)?.games ?? 0;
  if (games === 0) return <p className="py-6 text-center text-sm text-muted">{t('noChart')}</p>;

  const low = Math.floor((Math.min(...elos) - 1) / ROUND_TO) * ROUND_TO;
  const high = Math.ceil((Math.max(...elos) + 1) / ROUND_TO) * ROUND_TO;
  const line = points.map((point) => `${point.games},${high - point.elo}`).join(' ');
  return (
    <figure
      role="img"
      aria-label={t('chart', { games, from: String(elos[0]), to: String(elos.at(-1)) })}
      className="grid grid-cols-[auto_1fr] gap-x-2 text-xs text-muted tabular-nums"
    >
      <div className="flex flex-col justify-between">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg
        viewBox={`0 0 ${games} ${high - low}`}
        preserveAspectRatio="none"
        className="h-36 w-full overflow-visible border-y border-line"
      >
        <polygon points={`0,${high - low} ${line} ${games},${high - low}`} className="fill-accent-tint" />
        <polyline
          points={line}
          vectorEffect="non-scaling-stroke"
          strokeLinejoin="round"
          className="fill-none stroke-accent stroke-2"
        />
      </svg>
      <span className="col-start-2 pt-1 text-right">{t('ratedGames', { games })}</span>
    </figure>
  );
}
