import dynamic from 'next/dynamic';
import type { Sound } from '@/lib/client/sound';
import type { ReversiAction, ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { defineGameUi } from '../game-ui';
import { Art } from './art';
import { OptionsFields, OptionsSummary } from './options';
import { SeatMark } from './seat-mark';

const CLACK: Sound = [
  { voice: 'noise', hertz: [2400, 900], ms: 40, volume: 0.35 },
  { voice: 'sine', hertz: [320, 160], ms: 70 },
];

export const reversi = defineGameUi<ReversiOptions, ReversiView, ReversiAction>({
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
