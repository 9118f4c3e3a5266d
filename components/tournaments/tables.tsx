import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { matchPath } from '@/lib/protocol/links';
import type { Board } from '@/lib/protocol/tournaments';
import { PlayerName } from '../players/player-name';
import { Card } from '../ui/card';
import { EmptyNote } from '../ui/page';
import { SectionHead } from '../ui/section-head';

export function Standings({ standings, userId }: Pick<Board, 'standings'> & { userId?: string }): ReactNode {
  const t = useTranslations('tournament');
  if (standings.length === 0) return <EmptyNote>{t('nobody')}</EmptyNote>;
  return (
    <section aria-label={t('standings')}>
      <SectionHead title={t('standings')} />
      <Card className="overflow-hidden">
        <table className="w-full text-right whitespace-nowrap tabular-nums [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-2 sm:[&_:is(td,th)]:px-4">
          <thead className="text-xs text-muted sm:text-sm">
            <tr>
              <th>{t('columns.rank')}</th>
              <th className="w-full text-left">{t('columns.player')}</th>
              <th>{t('columns.record')}</th>
              <th>{t('columns.tiebreak')}</th>
              <th>{t('columns.points')}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map(({ rank, player, active, wins, ties, losses, tiebreak, points }) => (
              <tr
                key={player.id}
                aria-current={player.id === userId}
                className="border-t border-line text-muted aria-[current=true]:bg-brass/25"
              >
                <td>{rank}</td>
                <td className="text-left wrap-anywhere whitespace-normal">
                  <PlayerName user={player} className="font-semibold text-ink" />
                  {!active && <span className="text-sm"> {t('withdrawn')}</span>}
                </td>
                <td>{[wins, ties, losses].join('–')}</td>
                <td>{tiebreak}</td>
                <td className="font-bold text-ink">{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Card>
    </section>
  );
}

export function Crosstable({ standings, crosstable }: Pick<Board, 'standings' | 'crosstable'>): ReactNode {
  const t = useTranslations('tournament');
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
              {leaders.map(({ id, name }, column) => (
                <th key={id} scope="col" title={name} className="min-w-7">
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
                        ? 'bg-accent/20 font-bold'
                        : '';
                  return (
                    <td key={other.id} className={`border-l border-line ${shade}`}>
                      {cell?.matchId ? (
                        <Link
                          href={matchPath(cell.matchId)}
                          prefetch={false}
                          aria-label={t('against', {
                            name: player.name,
                            other: other.name,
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
