import { analyse, type Analysis, type AnalysisOptions } from '../../../games/reversi/ai/analyse';
import type { Board } from '../../../games/reversi/board';
import type { Seat } from '../../../games/seat';

/** A job's time starts with its work, but waiting longer than this for a thread uses it up. */
const FREE_WAIT_MS = 1000;

/** While told to stand still, a job keeps a tenth of its pace, so that one without a time limit does end. */
const REST_MS = 45;
const WORK_MS = 5;

export interface AnalysisJob extends Omit<AnalysisOptions, 'hasTime'> {
  board: Board;
  seat: Seat;
  ms?: number;
}

export interface Errand {
  job: AnalysisJob;
  /** By `Date.now()`. */
  askedAt: number;
  /** Flags that the server's thread sets to 1. */
  standStill: Int32Array;
  stop: Int32Array;
}

export default function examine({ job, askedAt, standStill, stop }: Errand): Analysis {
  const { board, seat, ms = Infinity, ...options } = job;
  const answerBy = Math.min(Date.now(), askedAt + FREE_WAIT_MS) + ms;
  let restAt = Date.now() + WORK_MS;

  function hasTime(): boolean {
    if (Date.now() >= restAt) {
      Atomics.wait(standStill, 0, 1, Math.min(REST_MS, answerBy - Date.now()));
      restAt = Date.now() + WORK_MS;
    }
    return Date.now() < answerBy && Atomics.load(stop, 0) === 0;
  }
  return analyse(board, seat, { ...options, hasTime });
}
