import type { ReactNode } from 'react';
import type { ReversiView } from '@/lib/games/reversi/game';
import { PASS } from '@/lib/games/reversi/rules';
import type { ViewProps } from '../../game-kit/game-ui';
import { MoveList } from './move-list';
import { OpeningName } from './opening-name';

export function Notes(props: ViewProps<ReversiView>): ReactNode {
  const { size, moves } = props.view;
  return (
    <>
      <p className="px-1 text-center text-sm font-medium empty:hidden">
        <OpeningName size={size} moves={moves.split(PASS, 1).join()} />
      </p>
      <MoveList {...props} />
    </>
  );
}
