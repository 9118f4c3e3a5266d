import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { movesOf } from '@/lib/games/reversi/line';
import { lastMove } from '@/lib/games/reversi/rules';
import { about } from '../../game-kit/about';
import type { ViewProps } from '../../game-kit/game-ui';

export function Commentary(props: ViewProps<ReversiView, ReversiOptions>): ReactNode {
  const t = useTranslations('games.reversi');
  const move = lastMove(props.view.moves);
  if (!move) return t('opening');
  const cells = movesOf(props.view.moves);
  if (cells.join('') === props.options.opening) return t('afterOpening', { count: cells.length });
  const [black, white] = props.view.discs;
  return (
    <>
      {t('played', { ...about(move.seat, props), cell: move.cell })}
      <span className="sr-only"> {t('score', { black, white })}</span>
    </>
  );
}
