import { CalendarPlus } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tournamentPath } from '@/lib/protocol/links';

import type { Tournament } from '@/lib/protocol/tournaments';
import { PlayerName } from '../players/player-name';
import { DownloadLink } from '../session/download-link';
import { LocalTime } from '../ui/local-time';
import { TextLink } from '../ui/text-link';
import { useRoster } from './use-roster';

/** What the organiser has written, the rules, who directs and when it is held. */
export function About({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useTranslations('tournament');
  const format = useFormatter();
  const { id, description, creator, startsAt, status, nextId } = tournament;
  const directors = [creator, ...useRoster(tournament, 'directors')];
  return (
    <>
      {description && (
        <p dir="auto" className="overflow-hidden wrap-anywhere whitespace-pre-line">
          {description}
        </p>
      )}
      <p className="text-sm wrap-anywhere text-muted">
        {t(`rules.${tournament.format}`)}
        <br />
        {t.rich('by', {
          creator: () => format.list(directors.map((user) => <PlayerName key={user.id} user={user} />)),
        })}
      </p>
      <p className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 text-sm font-medium">
        <LocalTime at={startsAt} />
        {status === 'scheduled' && (
          <DownloadLink
            href={`/api/v1/tournaments/${id}/calendar.ics`}
            className="inline-flex min-h-6 items-center gap-1.5 text-accent-text underline"
          >
            <CalendarPlus className="size-4" />
            {t(tournament.weekly ? 'calendarOfWeek' : 'calendar')}
          </DownloadLink>
        )}
        {nextId !== null && <TextLink href={tournamentPath(nextId)}>{t('nextWeek')}</TextLink>}
      </p>
    </>
  );
}
