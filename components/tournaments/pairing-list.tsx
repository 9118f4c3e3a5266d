import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Pairing } from '@/lib/protocol/standings';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { SectionHead } from '../ui/section-head';
import { PairingLink, shownScore, useNotes } from './pairing-parts';

function Row({ children, ...pairing }: Pairing & { children: ReactNode }): ReactNode {
  const t = useTranslations();
  const { players, round } = pairing;
  const notes = [round !== null && t('tournament.round', { round }), ...useNotes()(pairing)];
  return (
    <li className="flex min-h-15 items-center gap-3 px-3 py-2">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <PlayerName user={players[0]} className="font-semibold" />{' '}
        <span className="px-1 whitespace-nowrap text-muted tabular-nums">
          {shownScore(pairing)?.join('–') ?? t('lobby.versus')}
        </span>{' '}
        <PlayerName user={players[1]} className="font-semibold" />
        <p className="text-sm text-muted">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      {children}
      <PairingLink {...pairing} />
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
