import type { BattleshipAction, BattleshipView } from '@/lib/games/battleship/game';
import type { BattleshipOptions } from '@/lib/games/battleship/rules';
import { defineTable } from '../../game-kit/table';
import { Art } from './art';
import { BattleshipBoard } from './board';
import { Commentary } from './commentary';
import { OptionsSummary } from './options-summary';
import { SeatMark } from './seat-mark';
import { ShotList } from './shot-list';
import { soundOf } from './sounds';

export default defineTable<BattleshipOptions, BattleshipView, BattleshipAction>({
  Art,
  OptionsSummary,
  Board: BattleshipBoard,
  SeatMark,
  Notes: ShotList,
  Commentary,
  isHintable: ({ phase }) => phase === 'firing',
  soundOf,
});
