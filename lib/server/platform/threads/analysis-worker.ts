import { answer, type AnyAiTurn, type Lessons } from '../../../games/ai';
import { opponents } from '../../../games/opponents';
import type { GameName } from '../../../games/registry';
import { analyse, type Analysis, type AnalysisOptions } from '../../../games/reversi/ai/analyse';
import type { Board } from '../../../games/reversi/board';
import type { Seat } from '../../../games/seat';

/** A job's time starts with its work, but waiting longer than this for a thread uses it up. */
const FREE_WAIT_MS = 1000;

/** While told to stand still, a job keeps a tenth of its pace, so that one without a time limit does end. */
const REST_MS = 45;
const WORK_MS = 5;

export interface AnalysisJob extends Omit<AnalysisOptions, 'hasTime' | 'share'> {
  board: Board;
  seat: Seat;
  ms?: number;
}

/** A turn of a player's, for the built-in opponent to take in their place. */
export interface AdviceJob {
  game: GameName;
  turn: AnyAiTurn;
  lessons: Lessons<object, object>;
  ms: number;
}

export interface Errand<Job = AnalysisJob | AdviceJob> {
  job: Job;
  /** By `Date.now()`. */
  askedAt: number;
  /** Flags that the server's thread sets to 1. */
  standStill: Int32Array;
  stop: Int32Array;
}

function timerOf({
  job: { ms = Infinity },
  askedAt,
  standStill,
  stop,
}: Errand<{ ms?: number }>): () => boolean {
  const answerBy = Math.min(Date.now(), askedAt + FREE_WAIT_MS) + ms;
  let restAt = Date.now() + WORK_MS;

  return () => {
    if (Date.now() >= restAt) {
      Atomics.wait(standStill, 0, 1, Math.min(REST_MS, answerBy - Date.now()));
      restAt = Date.now() + WORK_MS;
    }
    return Date.now() < answerBy && Atomics.load(stop, 0) === 0;
  };
}

export function examine(errand: Errand<AnalysisJob>): Analysis {
  const { board, seat, ...options } = errand.job;
  return analyse(board, seat, { ...options, hasTime: timerOf(errand) });
}

export function advise(errand: Errand<AdviceJob>): object {
  const { game, turn, lessons } = errand.job;
  const advice = answer(opponents[game], turn, { random: Math.random, hasTime: timerOf(errand) }, lessons);
  if (advice.type === 'needs-lessons') throw new Error('It asked for lessons that it had');
  return advice.action;
}

export default function work({ job, ...errand }: Errand): object {
  return 'turn' in job ? advise({ ...errand, job }) : examine({ ...errand, job });
}
