import { clsx } from 'clsx';
import { Wifi, WifiLow } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/seat';
import type { Match, User } from '@/lib/protocol/resources';
import { useTable } from '../game-kit/table';
import { PlayerName } from '../players/player-name';
import { RatingChange } from '../players/rating-change';
import { useNameOf } from '../players/use-name-of';
import { ClockFace } from './clock-face';

interface Props {
  match: Match;
  seat: Seat;
  player: User;
  note?: ReactNode;
  dot?: ReactNode;
  hasLeft?: boolean;
  /** In a replay no clock runs. */
  isReplay?: boolean;
  readAt: number | null;
}

export function PlayerBar({ match, seat, player, note, dot, hasLeft, isReplay, readAt }: Props): ReactNode {
  const t = useTranslations('match');
  const nameOf = useNameOf();
  const { SeatMark } = useTable();
  const change = match.ratings?.[seat];
  // A stray tap beside the board must not take a player away while their clock runs.
  const isAtPlay = match.status === 'playing' && match.you !== null;
  const isYou = seat === match.you;
  const isOnTurn = match.toAct.includes(seat);
  return (
    <section
      aria-label={nameOf(player)}
      aria-current={isOnTurn}
      className={clsx(
        'flex h-13 items-center gap-2 rounded-2xl border-2 pr-1.5 pl-1 transition-colors sm:tall:h-16 sm:tall:px-2.5',
        isOnTurn ? 'border-brass bg-card shadow-card' : 'border-transparent',
      )}
    >
      <SeatMark view={match.view} seat={seat} />
      <div className="min-w-0 flex-1 leading-tight">
        <p className="flex items-center gap-1.5 font-semibold">
          {dot}
          <PlayerName user={player} isLinked={!isAtPlay} className="truncate" />
          {match.status === 'playing' && !isReplay && match.lagging.includes(seat) && (
            <span
              role="note"
              aria-label={t('weakConnection')}
              title={t('weakConnection')}
              className="grid shrink-0 text-danger *:col-start-1 *:row-start-1 *:size-4.5"
            >
              <Wifi aria-hidden className="opacity-30" strokeWidth={2.5} />
              <WifiLow aria-hidden strokeWidth={3} />
            </span>
          )}
        </p>
        <p className="truncate text-sm text-muted tabular-nums">
          {change ? <RatingChange {...change} /> : note}
          {hasLeft && <b> {t('left')}</b>}
          {isYou && !isOnTurn && ` · ${t('you')}`}
          {isOnTurn && (
            <b className="text-accent-text">
              {(change ?? note) && ' · '}
              {t(isYou ? 'yourTurn' : 'onTurn')}
            </b>
          )}
        </p>
      </div>
      {match.clock && (
        <ClockFace
          leftMs={match.clock.leftMs[seat]}
          // The computer has answered long before its steps are shown, so its time only changes with them.
          pausedMs={player.kind === 'computer' ? Infinity : match.clock.pausedMs}
          secondsPerMove={match.settings.clock?.secondsPerMove}
          isRunning={isOnTurn && !isReplay}
          warns={isYou && isAtPlay}
          readAt={readAt}
        />
      )}
    </section>
  );
}
