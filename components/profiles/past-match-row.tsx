import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponent } from '@/lib/games/seat';
import { matchPath } from '@/lib/protocol/links';
import type { PastMatch } from '@/lib/protocol/players';
import { Link } from '../ui/link';
import { BotMark } from '../players/player-name';
import { RatingChange } from '../players/rating-change';
import { useNameOf } from '../players/use-name-of';

const LOOKS = { won: 'bg-accent text-on-accent', lost: 'bg-danger text-on-danger', tie: 'bg-well' };

export function PastMatchRow({
  match,
  playerId,
  now,
}: {
  match: PastMatch;
  playerId: string;
  now: number;
}): ReactNode {
  const t = useTranslations();
  const nameOf = useNameOf();
  const format = useFormatter();
  const seat = match.players[0].id === playerId ? 0 : 1;
  const other = match.players[opponent(seat)];
  const { winner, reason } = match.result;
  const outcome = winner === null ? 'tie' : winner === seat ? 'won' : 'lost';
  const [change, unrated] = [match.ratings?.[seat], match.unrated[seat]];
  return (
    <li>
      <Link href={matchPath(match.id)} className="flex items-center gap-3 p-3 hover:bg-well">
        <span className={clsx('w-12 shrink-0 rounded-lg py-1 text-center text-sm font-bold', LOOKS[outcome])}>
          {t(`player.outcomes.${outcome}`)}
        </span>
        <span className="min-w-0 flex-1">
          <span className="flex items-center font-semibold">
            <bdi className="truncate">{nameOf(other)}</bdi>
            <BotMark user={other} />
          </span>
          <span className="block text-sm text-muted">
            {t(`player.endings.${reason}`)} · {format.relativeTime(new Date(match.endedAt), now)}
          </span>
        </span>
        <span className="max-w-28 text-right text-sm text-muted tabular-nums">
          {change && <RatingChange {...change} />}
          {unrated && t(`unrated.short.${unrated}`)}
        </span>
      </Link>
    </li>
  );
}
