import dynamic from 'next/dynamic';
import type { BattleshipAction, BattleshipView } from '@/lib/games/battleship/game';
import type { BattleshipOptions } from '@/lib/games/battleship/rules';
import { defineGameUi } from '../game-ui';
import { Art } from './art';
import { OptionsFields, OptionsSummary } from './options';
import { SeatMark } from './seat-mark';
import { soundOf } from './sounds';

export const battleship = defineGameUi<BattleshipOptions, BattleshipView, BattleshipAction>({
  soloPath: '/solo/battleship',
  Art,
  OptionsFields,
  OptionsSummary,
  SeatMark,
  soundOf,
  Board: dynamic(() => import('./board').then(({ BattleshipBoard }) => BattleshipBoard)),
  Commentary: dynamic(() => import('./commentary').then(({ Commentary }) => Commentary)),
  Figure: dynamic(() => import('./figure').then(({ Figure }) => Figure)),
  Notes: dynamic(() => import('./shot-list').then(({ ShotList }) => ShotList)),
});
