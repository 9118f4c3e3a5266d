import type { RpsAction, RpsView } from '@/lib/games/rps/game';
import type { RpsOptions } from '@/lib/games/rps/rules';
import { defineTable } from '../../game-kit/table';
import { Art } from './art';
import { RpsBoard } from './board';
import { Commentary } from './commentary';
import { OptionsSummary } from './options-summary';
import { RoundList } from './round-list';
import { SeatMark } from './seat-mark';
import { soundOf } from './sounds';

export default defineTable<RpsOptions, RpsView, RpsAction>({
  Art,
  OptionsSummary,
  isSimultaneous: true,
  Board: RpsBoard,
  SeatMark,
  Notes: RoundList,
  Commentary,
  scoreOf: ({ score }) => score,
  soundOf,
});
