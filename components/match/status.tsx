import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { opponent, type Pair, type Seat } from '@/lib/games/seat';
import type { Match } from '@/lib/protocol/resources';

type Translate = ReturnType<typeof useTranslations<'match'>>;

interface Props {
  match: Match;
  names: Pair<string>;
}

/** The headline, and the line that explains it. */
function describe(t: Translate, { match, names }: Props): [string, string | null] {
  const { status, result, toAct, passed, clock, you } = match;
  const about = (seat: Seat): { who: string; name: string } => ({
    who: seat === you ? 'you' : 'other',
    name: names[seat],
  });

  if (status === 'aborted') return [t('aborted'), t('abortedWhy')];
  if (result) {
    if (result.winner === null) return [t('tie'), null];
    const loser = opponent(result.winner);
    return [
      loser === you ? t('lost') : t('wins', about(result.winner)),
      t(`reasons.${result.reason}`, about(loser)),
    ];
  }

  const [first, second] = toAct;
  const mover = you !== null && toAct.includes(you) ? you : second === undefined ? first : undefined;
  const headline = mover === undefined ? t('bothToMove') : t('toMove', about(mover));
  if (passed !== null)
    return [headline, t(clock?.leftMs[passed] === 0 ? 'passedOnTime' : 'passed', about(passed))];
  if (clock && clock.pausedMs > 0) return [headline, t('paused')];
  return [headline, you === null ? t('watching') : null];
}

export function Status(props: Props): ReactNode {
  const [headline, detail] = describe(useTranslations('match'), props);
  return (
    <div role="status" className="flex min-h-11 min-w-0 flex-col justify-center px-1 wrap-anywhere">
      <p className="font-display text-xl leading-tight font-semibold">{headline}</p>
      {detail && <p className="text-sm text-muted">{detail}</p>}
    </div>
  );
}
