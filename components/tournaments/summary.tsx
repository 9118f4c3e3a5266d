'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useServerTime } from '@/lib/client/use-server-time';
import { MINUTE_MS } from '@/lib/match/durations';
import { tournamentPath } from '@/lib/protocol/links';
import type { Tournament } from '@/lib/protocol/tournaments';
import { register } from '../session/register-link';
import { Thumbnail } from '../game-kit/thumbnail';
import { SettingsSummary } from '../terms/settings-summary';
import { clockText } from '../ui/clock-text';
import { Link } from '../ui/link';

interface Props {
  tournament: Tournament;
  /** The server's time when it rendered the page, since a browser's may be wrong. */
  now: number;
}

function Timing({ tournament: { status, startsAt, minutes }, now }: Props): ReactNode {
  const t = useTranslations('tournament');
  const isCounting = status === 'scheduled' || (status === 'running' && minutes !== null);
  const time = useServerTime(now, isCounting);
  if (!isCounting) return t(`statuses.${status}`);

  const isAhead = status === 'scheduled';
  const left = Date.parse(startsAt) + (isAhead ? 0 : Number(minutes) * MINUTE_MS) - time;
  if (left <= 0) return t(isAhead ? 'starting' : 'lastGames');
  return t(isAhead ? 'untilStart' : 'untilEnd', { time: clockText(left) });
}

/** A tournament's terms and how far it has got. In a list, it starts with a link to its page. */
export function Summary({ tournament, now, isListed }: Props & { isListed?: boolean }): ReactNode {
  const t = useTranslations();
  const { id, name, format, admits, minutes, settings, entrants } = tournament;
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
          <Timing tournament={tournament} now={now} /> · {t('tournament.players', { count: entrants })}
        </p>
        <p>
          {t(`tournament.formats.${format}`)}
          {minutes !== null && ` · ${t('tournament.length', { minutes })}`} ·{' '}
          {t(`tournament.admits.${admits}`)}
        </p>
        <p>
          <SettingsSummary settings={settings} />
        </p>
      </div>
    </div>
  );
}

export function RegisterNote(): ReactNode {
  const t = useTranslations('tournament');
  return <p className="text-muted">{t.rich('toTakePart', { register })}</p>;
}
