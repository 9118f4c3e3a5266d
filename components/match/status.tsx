import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useElapsed } from '@/lib/client/use-elapsed';
import { opponent, type Pair, type Seat } from '@/lib/games/seat';
import type { Match } from '@/lib/protocol/resources';
import { allows } from '@/lib/room/origin';
import { about } from '../game-kit/about';
import { useTable } from '../game-kit/table';

export const STATUS_ID = 'match-status';

type Translate = ReturnType<typeof useTranslations<never>>;

interface Props {
  match: Match;
  names: Pair<string>;
  /** The viewer's move has not got through yet. */
  isDelayed?: boolean;
  /** The action that a hint suggests. Its fields fill in the game's wording. */
  hint?: object;
}

/** Whether the clocks still wait after an outage. The built-in opponent's steps stop them too, which needs no word. */
function useIsWaiting({ clock, settings }: Match, readAt: number | null): boolean {
  const pausedMs = clock && !allows(settings).instantOpponent ? clock.pausedMs : 0;
  return useElapsed(readAt, pausedMs > 0) < pausedMs;
}

/** What the last step did about a takeback, or the request that is open. */
function takebackLine(t: Translate, { match, names }: Props): string | null {
  const { takeback, takebacks, you } = match;
  if (takeback !== null) return t('match.takeback.asked', about(takeback, { you, names }));
  const answer = takebacks?.answer;
  return answer ? t(`match.takeback.${answer.outcome}`, about(answer.asker, { you, names })) : null;
}

/** The headline, and the line that explains it where the game's own commentary would not do. */
function describe(
  t: Translate,
  { match, names, isDelayed, hint }: Props,
  score?: Pair<number>,
): [string, string | null] {
  const { status, result, toAct, passed, outOfTime, you } = match;
  const of = (seat: Seat): ReturnType<typeof about> => about(seat, { you, names });

  if (status === 'aborted') return [t('match.aborted'), t('match.abortedWhy')];
  if (result) {
    if (result.winner === null)
      return [t(result.reason === 'abandoned' ? 'match.abandoned' : 'match.tie'), null];
    const { reason } = result;
    const loser = opponent(result.winner);
    const counts = { fewer: score?.[loser] ?? 0, more: score?.[result.winner] ?? 0 };
    return [
      loser === you ? t('match.lost') : t('match.wins', of(result.winner)),
      reason === 'score'
        ? t(`games.${match.game}.won`, { ...of(loser), ...counts })
        : t(`match.reasons.${reason}`, of(loser)),
    ];
  }

  if (isDelayed) return [t('match.sending'), t('match.sendingWhy')];

  const [first, second] = toAct;
  const mover = you !== null && toAct.includes(you) ? you : second === undefined ? first : undefined;
  const headline = mover === undefined ? t('match.bothToMove') : t('match.toMove', of(mover));
  if (hint) return [headline, t(`games.${match.game}.hint`, { ...hint })];
  if (passed !== null)
    return [headline, t(passed === outOfTime ? 'match.passedOnTime' : 'match.passed', of(passed))];
  const takeback = takebackLine(t, { match, names });
  const isAsked = you !== null && match.takeback === opponent(you);
  if (takeback !== null) return [isAsked ? t('match.takeback.question') : headline, takeback];
  return [headline, null];
}

/** Screen readers announce all of it, so the last move is there for them even where another line takes its place. */
export function Status({
  commentary,
  readAt,
  ...props
}: Props & { commentary: ReactNode; readAt: number | null }): ReactNode {
  const t = useTranslations();
  const [headline, line] = describe(t, props, useTable().scoreOf?.(props.match.view));
  const isWaiting = useIsWaiting(props.match, readAt);
  const detail = line ?? (isWaiting ? t('match.paused') : null);
  const { status, result, you } = props.match;
  const isPlaying = status === 'playing';
  const followsMove = isPlaying || result?.reason === 'score' || result?.reason === 'tie';
  return (
    <div
      id={STATUS_ID}
      role="status"
      className="flex min-h-11 min-w-0 grow basis-35 flex-col justify-center px-1 wrap-anywhere"
    >
      <p className="line-clamp-2 font-display text-xl leading-tight font-semibold">
        {you !== null && result?.winner === you && (
          <Trophy className="mr-1.5 inline size-5 animate-cheer fill-brass align-[-0.1em]" />
        )}
        {headline}
      </p>
      <p className={isPlaying && detail === null ? 'text-sm text-muted' : 'sr-only'}>
        {followsMove && commentary}
      </p>
      <p className="text-sm text-muted">{detail}</p>
    </div>
  );
}
