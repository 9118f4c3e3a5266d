import dynamic from 'next/dynamic';
import type { ReversiAction, ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { defineGameUi } from '../game-ui';
import { Art } from './art';
import { ANALYSIS_PATH, reviewPath } from './coach/paths';
import { OptionsFields, OptionsSummary } from './options';
import { SeatMark } from './seat-mark';
import { CLACK } from './sounds';

export const reversi = defineGameUi<ReversiOptions, ReversiView, ReversiAction>({
  analysisPath: ANALYSIS_PATH,
  reviewPath,
  Art,
  OptionsFields,
  OptionsSummary,
  SeatMark,
  Board: dynamic(() => import('./board').then(({ ReversiBoard }) => ReversiBoard)),
  Commentary: dynamic(() => import('./commentary').then(({ Commentary }) => Commentary)),
  Figure: dynamic(() => import('./figure').then(({ Figure }) => Figure)),
  soundOf: (before, after) => (before.board === after.board ? null : CLACK),
  Notes: dynamic(() => import('./move-list').then(({ MoveList }) => MoveList)),
});
