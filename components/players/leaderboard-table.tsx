import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RIVALS_TO_RANK } from '@/lib/protocol/limits';
import { REGISTER_PATH } from '@/lib/protocol/links';
import type { Leaderboard } from '@/lib/protocol/players';
import { Card } from '../ui/card';
import { EmptyNote } from '../ui/page';
import { TextLink } from '../ui/text-link';
import { PlayerName } from './player-name';

const COLUMNS = ['elo', 'wins', 'games'] as const;

export function YourPlace({ you }: Pick<Leaderboard, 'you'>): ReactNode {
  const t = useTranslations('leaderboard');
  const { rank = null, isRegistered = false, rivalsNeeded = RIVALS_TO_RANK } = you ?? {};
  const register = (words: ReactNode): ReactNode => <TextLink href={REGISTER_PATH}>{words}</TextLink>;
  return (
    <p role="status" className="px-1 text-muted">
      {rank === null
        ? t.rich(isRegistered ? 'toGo' : 'guestToGo', { count: rivalsNeeded, register })
        : t('yourRank', { rank })}
    </p>
  );
}

export function LeaderboardTable({
  entries,
  userId,
}: Pick<Leaderboard, 'entries'> & { userId?: string }): ReactNode {
  const t = useTranslations('leaderboard');
  if (entries.length === 0) return <EmptyNote>{t('empty')}</EmptyNote>;
  return (
    <Card className="overflow-hidden">
      <table className="w-full text-right tabular-nums [&_:is(td,th)]:p-2 sm:[&_:is(td,th)]:px-4">
        <thead className="text-sm text-muted">
          <tr>
            <th>{t('columns.rank')}</th>
            <th className="w-full text-left">{t('columns.player')}</th>
            {COLUMNS.map((column) => (
              <th key={column}>{t(`columns.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr
              key={entry.player.id}
              aria-current={entry.player.id === userId}
              className="border-t border-line aria-[current=true]:bg-brass/25"
            >
              <td className="text-muted">{entry.rank}</td>
              <td className="text-left font-semibold wrap-anywhere">
                <PlayerName user={entry.player} />
              </td>
              {COLUMNS.map((column) => (
                <td key={column}>{entry[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
