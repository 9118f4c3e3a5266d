import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';

import type { Finished } from '@/lib/client/own-shelves';
import { roomPath } from '@/lib/protocol/links';
import { levelOf } from '@/lib/room/origin';
import { OutcomeBadge } from '../players/outcome-badge';
import { PlayerName } from '../players/player-name';
import { SettingsSummary } from '../terms/settings-summary';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Link } from '../ui/link';
import { SectionHead } from '../ui/section-head';

const SHOWN_AT_FIRST = 3;

function FinishedRow({ room, result: { opponent, outcome, settings } }: Finished): ReactNode {
  const t = useTranslations();
  const level = levelOf(settings);
  const isOffered = room.players.some(({ id, ready, ai }) => id === opponent.id && ready && !ai);
  return (
    <li>
      <Link
        href={roomPath(room.id)}
        className="flex items-center gap-2.5 p-3 -outline-offset-3 hover:bg-well"
      >
        <OutcomeBadge outcome={outcome} className="w-17" />
        <span className="min-w-0 flex-1 wrap-anywhere">
          <PlayerName user={opponent} isLinked={false} className="font-semibold" />{' '}
          {level !== null && <span className="text-sm text-muted">{t('room.level', { level })}</span>}
          {isOffered && <b className="text-sm text-accent-text">{t('lobby.finished.offered')}</b>}
          <span className="block text-xs text-muted sm:text-sm">
            <SettingsSummary settings={settings} />
          </span>
        </span>
      </Link>
    </li>
  );
}

/** The user's rooms whose game is over, where there can still be a rematch. */
export function FinishedList({ finished }: { finished: Finished[] }): ReactNode {
  const t = useTranslations('lobby.finished');
  const [isWhole, setIsWhole] = useState(false);
  if (finished.length === 0) return null;
  return (
    <section aria-label={t('title')} className="sm:col-span-2">
      <SectionHead title={t('title')}>
        {finished.length > SHOWN_AT_FIRST && (
          <Button tone="quiet" aria-expanded={isWhole} onClick={() => setIsWhole(!isWhole)}>
            {t(isWhole ? 'fewer' : 'more')}
          </Button>
        )}
      </SectionHead>
      <Card className="overflow-hidden">
        <ul className="divide-y divide-line">
          {(isWhole ? finished : finished.slice(0, SHOWN_AT_FIRST)).map((each) => (
            <FinishedRow key={each.room.id} {...each} />
          ))}
        </ul>
      </Card>
    </section>
  );
}
