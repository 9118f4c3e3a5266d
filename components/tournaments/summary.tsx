'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tournamentPath } from '@/lib/protocol/links';
import { Thumbnail } from '../game-kit/thumbnail';
import { SettingsSummary } from '../terms/settings-summary';
import { Link } from '../ui/link';
import { Timing, type TimedProps } from './timing';

/** A tournament's terms and how far it has got. In a list, it starts with a link to its page. */
export function Summary({ tournament, now, isListed }: TimedProps & { isListed?: boolean }): ReactNode {
  const t = useTranslations('tournament');
  const { id, name, format, admits, minutes, rounds, gamesPerPair, weekly, visibility, settings, entrants } =
    tournament;
  const facts = [
    t(`formats.${format}`),
    minutes !== null && t('length', { minutes }),
    rounds !== null && t('roundCount', { rounds }),
    gamesPerPair !== null && gamesPerPair > 1 && t('gamesEach', { games: gamesPerPair }),
    t(`admits.${admits}`),
    weekly && t('isWeekly'),
    visibility === 'private' && t('isPrivate'),
  ];
  return (
    <div className="relative flex items-center gap-3">
      <Thumbnail game={settings.game} className="size-14" />
      <div className="min-w-0 flex-1 text-sm text-muted">
        {isListed && (
          <Link
            href={tournamentPath(id)}
            className="text-lg font-semibold wrap-anywhere text-ink after:absolute after:inset-0 hover:underline"
          >
            <bdi>{name}</bdi>
          </Link>
        )}
        <p className="font-semibold text-ink tabular-nums">
          <Timing tournament={tournament} now={now} /> ·{' '}
          <span className="whitespace-nowrap">{t('players', { count: entrants })}</span>
        </p>
        <p>{facts.filter(Boolean).join(' · ')}</p>
        <p>
          <SettingsSummary settings={settings} />
        </p>
      </div>
    </div>
  );
}
