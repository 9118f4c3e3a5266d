import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { RANDOM_OPENING } from '@/lib/games/opening';
import type { ReversiOptions } from '@/lib/games/reversi/game';

/** A longer opening is counted, not spelt out. */
const MOST_SHOWN = 6;

export function OptionsSummary({ options: { size, opening } }: { options: ReversiOptions }): ReactNode {
  const t = useTranslations('games.reversi');
  if (opening === undefined) return t('size', { size });
  if (opening === RANDOM_OPENING) return t('sizeAndRandom', { size });
  const moves = opening.split(/(?=[a-z])/);
  return moves.length > MOST_SHOWN
    ? t('sizeAndCount', { size, count: moves.length })
    : t('sizeAndMoves', { size, moves: moves.join(' ') });
}
