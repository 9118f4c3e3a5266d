import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { matchPath } from '@/lib/protocol/links';
import type { TournamentBoard } from '@/lib/protocol/tournaments';
import { PlayerName } from '../players/player-name';
import { useNameOf } from '../players/use-name-of';
import { Card } from '../ui/card';
import { Link } from '../ui/link';
import { SectionHead } from '../ui/section-head';

export function Crosstable({
  standings,
  crosstable,
}: Pick<TournamentBoard, 'standings' | 'crosstable'>): ReactNode {
  const t = useTranslations('tournament');
  const nameOf = useNameOf();
  const leaders = standings.slice(0, crosstable.length).map(({ player }) => player);
  if (!crosstable.flat().some(Boolean)) return null;
  return (
    <section>
      <SectionHead title={t('crosstable')} />
      <Card tabIndex={0} aria-label={t('crosstable')} className="overflow-x-auto">
        <table className="w-full text-center text-sm tabular-nums">
          <thead className="text-muted">
            <tr className="h-8">
              <td className="sticky left-0 bg-card" />
              {leaders.map((player, column) => (
                <th key={player.id} scope="col" title={nameOf(player)} className="min-w-7">
                  {column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {leaders.map((player, row) => (
              <tr key={player.id} className="h-8 border-t border-line">
                <th scope="row" className="sticky left-0 max-w-40 truncate bg-card px-2 text-left">
                  <span className="font-normal text-muted">{row + 1}</span> <PlayerName user={player} />
                </th>
                {leaders.map((other, column) => {
                  const cell = crosstable[row]?.[column];
                  const shade =
                    row === column
                      ? 'bg-well'
                      : cell && cell.points > cell.games
                        ? 'bg-accent-tint font-bold'
                        : '';
                  return (
                    <td key={other.id} className={`border-l border-line ${shade}`}>
                      {cell?.matchId ? (
                        <Link
                          href={matchPath(cell.matchId)}
                          aria-label={t('against', {
                            name: nameOf(player),
                            other: nameOf(other),
                            points: cell.points,
                          })}
                          className="block leading-8 hover:underline"
                        >
                          {cell.points}
                        </Link>
                      ) : (
                        cell?.points
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </section>
  );
}
