import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponent } from '@/lib/games/seat';
import { matchPath } from '@/lib/protocol/links';
import type { ScoredMatch } from '@/lib/protocol/players';
import { levelOf } from '@/lib/room/origin';
import { gameUis } from '../games/registry';
import { Link } from '../ui/link';
import { OutcomeBadge } from '../players/outcome-badge';
import { BotMark } from '../players/player-name';
import { RatingChange } from '../players/rating-change';
import { useNameOf } from '../players/use-name-of';

export function PastMatchRow({
  match,
  playerId,
  now,
}: {
  match: ScoredMatch;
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
  const { Side } = gameUis[match.game];
  const level = levelOf(match.settings);
  return (
    <li>
      <Link href={matchPath(match.id)} className="flex items-center gap-3 p-3 hover:bg-well">
        <OutcomeBadge outcome={outcome} className="w-12" />
        <span className="min-w-0 flex-1">
          <span className="flex items-center font-semibold">
            <bdi className="truncate">{nameOf(other)}</bdi>
            <BotMark user={other} />
            {other.kind === 'computer' && level !== null && (
              <span className="ml-1.5 shrink-0 text-sm font-normal text-muted">
                {t('room.level', { level })}
              </span>
            )}
            <span className="ml-auto shrink-0 pl-2 tabular-nums">
              {match.score && `${match.score[seat]}–${match.score[opponent(seat)]}`}
            </span>
          </span>
          <span className="flex flex-wrap gap-x-1 text-sm text-muted">
            <span className="max-sm:w-full">
              {Side && (
                <>
                  <Side seat={seat} /> ·{' '}
                </>
              )}
              {t(`player.endings.${reason}`)}
              <span className="max-sm:hidden"> ·</span>
            </span>
            <span>{format.relativeTime(new Date(match.endedAt), now)}</span>
            <span className="ml-auto pl-1 tabular-nums">
              {change && <RatingChange {...change} />}
              {unrated && t(`unrated.short.${unrated}`)}
            </span>
          </span>
        </span>
      </Link>
    </li>
  );
}
