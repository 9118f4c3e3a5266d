import dynamic from 'next/dynamic';
import type { ReversiAction, ReversiOptions, ReversiView } from '@/lib/games/reversi/game';
import { defineTable } from '../../game-kit/table';
import { Art } from './art';
import { ReversiBoard } from './board';
import { reviewPath } from './paths';
import { Commentary } from './commentary';
import { Notes } from './notes';
import { OptionsSummary } from './options-summary';
import { SeatMark } from './seat-mark';
import { CLACK } from './sounds';

export default defineTable<ReversiOptions, ReversiView, ReversiAction>({
  reviewPath,
  ExportDialog: dynamic(() => import('./export-dialog').then((module) => module.ExportDialog)),
  Art,
  OptionsSummary,
  Board: ReversiBoard,
  SeatMark,
  Notes,
  Commentary,
  scoreOf: ({ discs }) => discs,
  soundOf: (before, after) => (before.board === after.board ? null : CLACK),
});
