import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ReversiView } from '@/lib/games/reversi/game';
import { lastMove } from '@/lib/games/reversi/rules';
import { about } from '../../game-kit/about';
import type { ViewProps } from '../../game-kit/game-ui';

export function Commentary(props: ViewProps<ReversiView>): ReactNode {
  const t = useTranslations('games.reversi');
  const move = lastMove(props.view.moves);
  if (!move) return t('opening');
  const [black, white] = props.view.discs;
  return (
    <>
      {t('played', { ...about(move.seat, props), cell: move.cell })}
      <span className="sr-only"> {t('score', { black, white })}</span>
    </>
  );
}
