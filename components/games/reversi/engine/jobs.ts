import type { LevelOf } from '@/lib/games/ladder';
import type { Analysis } from '@/lib/games/reversi/ai/analyse';
import type { Board } from '@/lib/games/reversi/board';
import type { ReversiAction } from '@/lib/games/reversi/game';
import type { ReversiState } from '@/lib/games/reversi/rules';
import type { Seat } from '@/lib/games/seat';

/** What a page asks of the engine's worker. `ms` is the most time to think. */
export type Job = { ms: number } & (
  | { type: 'analyse'; board: Board; seat: Seat; everyMove: boolean }
  | { type: 'play'; state: ReversiState; seat: Seat; level: LevelOf<'reversi'> }
);

export interface Answers {
  analyse: Analysis;
  play: ReversiAction;
}

/** The worker says when it starts on a job, because the first one waits for its download. */
export type Report = { type: 'started' } | { type: 'done'; answer: Answers[Job['type']] };
