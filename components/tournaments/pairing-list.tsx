import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { matchPath, roomPath } from '@/lib/protocol/links';
import type { Pairing } from '@/lib/protocol/standings';
import { POINTS } from '@/lib/tournament/scoring';
import { PlayerName } from '../players/player-name';
import { buttonClass } from '../ui/button';
import { Card } from '../ui/card';
import { Link } from '../ui/link';
import { SectionHead } from '../ui/section-head';

function Row({
  players,
  round,
  roomId,
  matchId,
  outcome,
  forfeit,
  children,
}: Pairing & { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const notes = [round !== null && t('tournament.round', { round }), forfeit && t('tournament.forfeit')];
  const href = roomId === null ? matchId !== null && !forfeit && matchPath(matchId) : roomPath(roomId);
  return (
    <li className="flex min-h-15 items-center gap-3 px-3 py-2">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <PlayerName user={players[0]} className="font-semibold" />{' '}
        <span className="px-1 whitespace-nowrap text-muted tabular-nums">
          {outcome ? POINTS[outcome].join('–') : t('lobby.versus')}
        </span>{' '}
        <PlayerName user={players[1]} className="font-semibold" />
        <p className="text-sm text-muted">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {children}
      {href && (
        <Link href={href} className={buttonClass('quiet')}>
          {t(outcome ? 'tournament.replay' : 'tournament.watch')}
        </Link>
      )}
    </li>
  );
}

export function PairingList({
  title,
  pairings,
  actionOf,
}: {
  title: string;
  pairings: Pairing[];
  actionOf?: (pairing: Pairing) => ReactNode;
}): ReactNode {
  if (pairings.length === 0) return null;
  return (
    <section aria-label={title}>
      <SectionHead title={title} />
      <Card>
        <ul className="divide-y divide-line">
          {pairings.map((pairing) => (
            <Row key={pairing.id} {...pairing}>
              {actionOf?.(pairing)}
            </Row>
          ))}
        </ul>
      </Card>
    </section>
  );
}
