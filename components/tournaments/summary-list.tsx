import type { ReactNode } from 'react';
import type { Tournament } from '@/lib/protocol/tournaments';
import { Card } from '../ui/card';
import { Summary } from './summary';

export function SummaryList({ tournaments, now }: { tournaments: Tournament[]; now: number }): ReactNode {
  return (
    <Card>
      <ul className="divide-y divide-line">
        {tournaments.map((tournament) => (
          <li key={tournament.id} className="p-3">
            <Summary isListed tournament={tournament} now={now} />
          </li>
        ))}
      </ul>
    </Card>
  );
}
