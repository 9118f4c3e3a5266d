import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DAILY_FLEET_PATH, DAILY_PUZZLE_PATH } from '@/lib/protocol/games/puzzle-paths';
import type { Spread } from '@/lib/protocol/games/puzzles';
import { TextLink } from '../../ui/text-link';
import { ShareButton } from './share-button';
import { countIn, SHOT_BANDS } from './spread';
import { Streak } from './streak';
import { useToday } from './use-today';

const PATHS = { puzzle: DAILY_PUZZLE_PATH, fleet: DAILY_FLEET_PATH };

interface Band {
  label: string;
  least: number;
  most: number;
}

function Bars({ bands, spread, own }: { bands: Band[]; spread: Spread; own: number }): ReactNode {
  const t = useTranslations('daySummary');
  const rows = bands.map((band) => ({ ...band, count: countIn(spread, band.least, band.most) }));
  const longest = Math.max(...rows.map(({ count }) => count));
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-2 gap-y-1 text-sm tabular-nums">
      {rows.map(({ label, least, most, count }) => {
        const isOwn = own >= least && own <= most;
        return (
          <div key={least} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="flex items-center gap-1.5 whitespace-nowrap">
              <span
                className={clsx('h-4 min-w-0.5 rounded-sm', isOwn ? 'bg-accent' : 'bg-edge')}
                style={{ width: `${(70 * count) / longest}%` }}
              />
              {count} {isOwn && <b className="text-accent-text">{t('you')}</b>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** The daily that the page shows: a puzzle by its id, or a fleet by its day. */
type Props = { daily: 'puzzle'; id: string } | { daily: 'fleet'; day: string };

/** For a daily that the reader has tried: how everyone's first tries went, the streak, and what comes next. */
export function DaySummary(shown: Props): ReactNode {
  const t = useTranslations('daySummary');
  const today = useToday();
  if (!today) return null;
  const { daily } = shown;
  const { score, spread } = today[daily];
  const isToday = shown.daily === 'puzzle' ? shown.id === today.puzzle.id : shown.day === today.day;
  if (!isToday) return <TextLink href={PATHS[daily]}>{t(`newDay.${daily}`)}</TextLink>;
  if (score === null) return null;

  const other = daily === 'puzzle' ? 'fleet' : 'puzzle';
  const minutes = Math.ceil(today.endsInSeconds / 60);
  const bands =
    daily === 'fleet'
      ? SHOT_BANDS.map((band) => ({ ...band, label: `${band.least}–${band.most}` }))
      : [1, 0].map((each) => ({ least: each, most: each, label: each === 1 ? t('solved') : t('missed') }));
  return (
    <div className="space-y-2">
      <div className="flex items-center justify-between gap-2">
        <Streak today={today} />
        <ShareButton today={today} />
      </div>
      <h2 className="text-sm font-semibold">{t(`spread.${daily}`)}</h2>
      <Bars bands={bands} spread={spread} own={score} />
      <p className="text-sm text-muted">
        {t('next', { hours: Math.floor(minutes / 60), minutes: minutes % 60 })}{' '}
        {today[other].score === null && <TextLink href={PATHS[other]}>{t(`also.${other}`)}</TextLink>}
      </p>
    </div>
  );
}
