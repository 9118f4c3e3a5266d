import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Seat } from '@/lib/games/seat';
import type { EloChange } from '@/lib/match/elo';
import type { Match } from '@/lib/protocol/resources';
import { gameUis } from '../games/registry';
import { ClockFace } from './clock-face';

function RatingChange({ before, after }: EloChange): ReactNode {
  const format = useFormatter();
  return (
    <>
      {after}{' '}
      <b className={after < before ? 'text-danger' : 'text-accent-text'}>
        {format.number(after - before, { signDisplay: 'always' })}
      </b>
    </>
  );
}

interface Props {
  match: Match;
  seat: Seat;
  name: string;
  standing: ReactNode;
  dot: ReactNode;
  hasLeft: boolean;
  readAt: number | null;
}

export function PlayerBar({ match, seat, name, standing, dot, hasLeft, readAt }: Props): ReactNode {
  const t = useTranslations('match');
  const { SeatMark } = gameUis[match.game];
  const change = match.ratings?.[seat];
  const isOnTurn = match.toAct.includes(seat);
  return (
    <section
      aria-label={name}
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
          <bdi className="truncate">{name}</bdi>
        </p>
        <p className="truncate text-sm text-muted tabular-nums">
          {change ? <RatingChange {...change} /> : standing}
          {hasLeft && <b> {t('left')}</b>}
          {seat === match.you && ` · ${t('you')}`}
          {isOnTurn && <b className="text-accent-text"> · {t('onTurn')}</b>}
        </p>
      </div>
      {match.clock && (
        <ClockFace
          leftMs={match.clock.leftMs[seat]}
          pausedMs={match.clock.pausedMs}
          isRunning={isOnTurn}
          readAt={readAt}
        />
      )}
    </section>
  );
}
