import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { useElapsed } from '@/lib/client/use-elapsed';
import { usePoll } from '@/lib/client/use-poll';
import type { Pair } from '@/lib/games/seat';
import type { Match, Room } from '@/lib/protocol/resources';
import type { Claim } from '@/lib/protocol/social';
import { allows } from '@/lib/room/origin';
import { about } from '../game-kit/about';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { bringIntoView } from '../ui/bring-into-view';
import { clockText } from '../ui/clock-text';

const POLL_MS = 5000;

interface Props {
  match: Match;
  room: Room;
  names: Pair<string>;
  readAt: number | null;
  onReply: (reply: Reply<{ match: Match }>) => void;
}

function Notice({ text, children }: { text: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div
      ref={bringIntoView}
      className="flex scroll-mb-4 flex-wrap items-center justify-between gap-2 rounded-xl bg-well p-2.5 text-sm font-medium wrap-anywhere"
    >
      <p>{text}</p>
      {children}
    </div>
  );
}

/** The values of a message with a running time. `aria-live` is off so that a screen reader does not read each tick. */
function timed(ms: number): { time: string; timer: (time: ReactNode) => ReactNode } {
  return {
    time: clockText(Math.max(0, ms)),
    timer: (time) => (
      <span role="timer" aria-live="off">
        {time}
      </span>
    ),
  };
}

/** A countdown against the player on turn, and what the other may do about an opponent who has gone or will not move. */
export function ClaimPanel({ match, room, names, readAt, onReply }: Props): ReactNode {
  const t = useTranslations('match.claim');
  const { run } = useCommand();
  const { id, seq, you, toAct, countdownMs } = match;
  const [read, setRead] = useState<(Claim & { seq: number; at: number }) | null>(null);
  const isWaiting = you !== null && !toAct.includes(you) && allows(room).claims && !room.clock?.daysPerMove;

  usePoll(isWaiting ? id : null, POLL_MS, async () => {
    const reply = await api('GET /matches/{id}/claim', id);
    if (reply.ok) setRead({ ...reply.value.claim, seq, at: performance.now() });
  });
  const claim = isWaiting && read?.seq === seq ? read : null;
  const sinceClaim = useElapsed(claim?.at ?? null, claim?.isAway ?? false);
  const sinceStep = useElapsed(readAt, countdownMs !== null);

  const late = about(toAct[0] ?? 0, { you, names });
  const action = (label: string, command: 'claim' | 'countdown'): ReactNode => (
    <Button onClick={() => void run(() => api(`POST /matches/{id}/${command}`, id)).then(onReply)}>
      {label}
    </Button>
  );

  function notice(): ReactNode {
    const awayMs = claim?.isAway && claim.claimInMs !== null ? claim.claimInMs - sinceClaim : null;
    const ending = claim?.wouldAbort ? 'abort' : 'claim';
    if (awayMs !== null && awayMs <= 0)
      return <Notice text={t('gone', late)}>{action(t(ending), 'claim')}</Notice>;
    if (countdownMs !== null)
      return <Notice text={t.rich('countdown', { ...late, ...timed(countdownMs - sinceStep) })} />;
    if (awayMs !== null) return <Notice text={t.rich('away', { ...late, ...timed(awayMs), ending })} />;
    return (
      claim?.countdownInMs === 0 && <Notice text={t('slow', late)}>{action(t('start'), 'countdown')}</Notice>
    );
  }

  return (
    <div aria-live="assertive" className="contents">
      {notice()}
    </div>
  );
}
