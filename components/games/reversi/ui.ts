import dynamic from 'next/dynamic';
import type { ReversiAction, ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { defineGameUi } from '../game-ui';
import { Art } from './art';
import { OptionsFields, OptionsSummary } from './options';
import { SeatMark } from './seat-mark';

export const reversi = defineGameUi<ReversiOptions, ReversiView, ReversiAction>({
  Art,
  OptionsFields,
  OptionsSummary,
  SeatMark,
  Board: dynamic(() => import('./board').then(({ ReversiBoard }) => ReversiBoard)),
  Notes: dynamic(() => import('./move-list').then(({ MoveList }) => MoveList)),
});
