/** What a list of games and a player's card both show of one game. */
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Pair } from '@/lib/games/seat';
import { matchPath, roomPath } from '@/lib/protocol/links';
import type { Pairing } from '@/lib/protocol/standings';
import { POINTS } from '@/lib/tournament/scoring';
import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';

/** The game's own score where that tells who won, and else the points. A player may give up while ahead. */
export function shownScore({ outcome, score }: Pairing): Pair<number> | null {
  if (outcome === null) return null;
  const points = POINTS[outcome];
  return score && Math.sign(score[0] - score[1]) === Math.sign(points[0] - points[1]) ? score : points;
}

export function useNotes(): (pairing: Pairing) => string[] {
  const t = useTranslations('tournament');
  return ({ forfeit, corrected }) => (corrected ? [t('corrected')] : forfeit ? [t('forfeit')] : []);
}

export function PairingLink({ roomId, matchId, outcome, forfeit }: Pairing): ReactNode {
  const t = useTranslations('tournament');
  const href = roomId === null ? matchId !== null && !forfeit && matchPath(matchId) : roomPath(roomId);
  return (
    href && (
      <Link href={href} className={buttonClass('quiet')}>
        {t(outcome ? 'replay' : 'watch')}
      </Link>
    )
  );
}
