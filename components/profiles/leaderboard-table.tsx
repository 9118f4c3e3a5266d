import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RIVALS_TO_RANK } from '@/lib/protocol/limits';
import type { Leaderboard } from '@/lib/protocol/players';
import { register } from '../session/register-link';
import { EmptyNote } from '../ui/page';
import { RankTable } from '../ui/rank-table';
import { PlayerName } from '../players/player-name';

const COLUMNS = ['elo', 'wins', 'games'] as const;

export function YourPlace({ you }: Pick<Leaderboard, 'you'>): ReactNode {
  const t = useTranslations('leaderboard');
  const { rank = null, isRegistered = false, rivalsNeeded = RIVALS_TO_RANK } = you ?? {};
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
  if (entries.length === 0) return <EmptyNote Icon={Trophy}>{t('empty')}</EmptyNote>;
  return (
    <RankTable
      heads={(['rank', 'player', ...COLUMNS] as const).map((column) => t(`columns.${column}`))}
      currentId={userId}
      rows={entries.map((entry) => ({
        id: entry.player.id,
        rank: entry.rank,
        player: <PlayerName user={entry.player} className="truncate" />,
        figures: COLUMNS.map((column) => entry[column]),
      }))}
    />
  );
}
