import dynamic from 'next/dynamic';
import type { RpsAction, RpsView } from '@/lib/games/rps/game';
import type { RpsOptions } from '@/lib/games/rps/rules';
import { defineGameUi } from '../game-ui';
import { Art } from './art';
import { OptionsFields, OptionsSummary } from './options';
import { SeatMark } from './seat-mark';
import { soundOf } from './sounds';

export const rps = defineGameUi<RpsOptions, RpsView, RpsAction>({
  Art,
  OptionsFields,
  OptionsSummary,
  SeatMark,
  soundOf,
  Board: dynamic(() => import('./board').then(({ RpsBoard }) => RpsBoard)),
  Commentary: dynamic(() => import('./commentary').then(({ Commentary }) => Commentary)),
  Figure: dynamic(() => import('./figure').then(({ Figure }) => Figure)),
  Notes: dynamic(() => import('./round-list').then(({ RoundList }) => RoundList)),
});
