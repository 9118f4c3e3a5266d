import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tournamentPath } from '@/lib/protocol/links';
import type { TrophyPage } from '@/lib/protocol/standings';
import { TrophyIcon } from '../players/trophy-icon';
import { Card } from '../ui/card';
import { Link } from '../ui/link';

const FIRST_SHOWN = 3;

function TrophyList({ trophies }: Pick<TrophyPage, 'trophies'>): ReactNode {
  const [t, format] = [useTranslations(), useFormatter()];
  return (
    <ul>
      {trophies.map(({ place, tournament: { id, name, game, entrants, startsAt } }) => (
        <li key={id} className="relative flex items-center gap-3 py-1.5">
          <TrophyIcon place={place} className="size-10" />
          <div className="min-w-0">
            <Link
              href={tournamentPath(id)}
              className="font-semibold wrap-anywhere after:absolute after:inset-0 hover:underline"
            >
              <bdi>{name}</bdi>
            </Link>
            <p className="text-sm text-muted">
              {t('trophies.of', { place, entrants })} · {t(`games.${game}.name`)} ·{' '}
              {format.dateTime(new Date(startsAt), { month: 'long', year: 'numeric' })}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Trophies({ trophies }: Pick<TrophyPage, 'trophies'>): ReactNode {
  const t = useTranslations('trophies');
  if (trophies.length === 0) return null;
  return (
    <Card aria-label={t('title')} className="px-4 py-2">
      <TrophyList trophies={trophies.slice(0, FIRST_SHOWN)} />
      {trophies.length > FIRST_SHOWN && (
        <details>
          <summary className="cursor-pointer py-2.5 text-sm font-semibold text-muted">{t('earlier')}</summary>
          <TrophyList trophies={trophies.slice(FIRST_SHOWN)} />
        </details>
      )}
    </Card>
  );
}
