import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { AiAnswer } from '../../../games/ai';
import type { Analysis } from '../../../games/reversi/ai/analyse';
import { ok, type Refusal, type Result } from '../../../protocol/refusal';
import type { Round, SwissPlayer } from '../../../tournament/swiss-pairing';
import { projectPath } from '../base/project-root';
import type { AdviceJob, AnalysisJob, Errand } from './analysis-worker';
import type { ImportJob, JsonBytes } from './import-file';
import type { AiJob } from './opponent-worker';

const MOST_THREADS = 4;
const IDLE_MS = 10 * 60_000;

export type Think = (job: AiJob) => Promise<AiAnswer>;

/** Runs the Reversi engine at low priority. Once `signal` aborts, it answers with what it has. */
export type Examine = (job: AnalysisJob, signal?: AbortSignal) => Promise<Analysis>;

export interface Threads {
  think: Think;
  examine: Examine;
  /** Gives a hint's action, at the priority of analysis. */
  advise: (job: AdviceJob) => Promise<object>;
  /** Reads a file of Reversi records at low priority, one file at a time. The caller gives the file's memory away. */
  importFile: (job: ImportJob) => Promise<Result<JsonBytes>>;
  /** Pairs a round of a Swiss at low priority. */
  pairRound: (field: readonly SwissPlayer[]) => Promise<Round | null>;
  close(): Promise<void>;
}

function sharedFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

/**
 * The threads for the opponent's turns leave a core to the server, and on Linux give way to it as well. One
 * stays warm, because a start is slow. Analysis has threads of its own, so that no turn ever queues behind it,
 * and they stand still while the turns fill theirs.
 */
export function createThreads(): Threads {
  const maxThreads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
  // Without stricterFIFO, a job that finds every thread busy goes to the back of the queue again.
  const common = { idleTimeout: IDLE_MS, stricterFIFO: true };
  const turns = new Piscina<AiJob, AiAnswer>({
    ...common,
    filename: projectPath('dist', 'ai-worker.cjs'),
    minThreads: 1,
    maxThreads,
    niceIncrement: 10,
  });
  const analyses = new Piscina<Errand, object>({
    ...common,
    filename: projectPath('dist', 'analysis-worker.cjs'),
    minThreads: 0,
    maxThreads: MOST_THREADS,
    niceIncrement: 19,
  });

  const imports = new Piscina<ImportJob, JsonBytes | Refusal>({
    ...common,
    filename: projectPath('dist', 'import-worker.cjs'),
    minThreads: 0,
    maxThreads: 1,
    niceIncrement: 19,
  });

  const pairings = new Piscina<readonly SwissPlayer[], Round | null>({
    ...common,
    filename: projectPath('dist', 'pairing-worker.cjs'),
    minThreads: 0,
    maxThreads: 1,
    niceIncrement: 10,
  });

  const standStill = sharedFlag();
  let thinking = 0;
  function countTurns(change: number): void {
    thinking += change;
    Atomics.store(standStill, 0, Number(thinking >= maxThreads));
    if (thinking < maxThreads) Atomics.notify(standStill, 0);
  }

  return {
    think(job): Promise<AiAnswer> {
      countTurns(1);
      return turns.run(job).finally(() => countTurns(-1));
    },
    examine(job, signal): ReturnType<Examine> {
      // Piscina's own abort would end the thread, and with it the compiled code.
      const stop = sharedFlag();
      const abort = (): void => void Atomics.store(stop, 0, 1);
      if (signal?.aborted) abort();
      signal?.addEventListener('abort', abort);
      const analysis = analyses.run({ job, askedAt: Date.now(), standStill, stop }) as Promise<Analysis>;
      return analysis.finally(() => signal?.removeEventListener('abort', abort));
    },
    advise: (job) => analyses.run({ job, askedAt: Date.now(), standStill, stop: sharedFlag() }),
    async importFile(job): Promise<Result<JsonBytes>> {
      const reply = await imports.run(job, { transferList: [job.file.buffer] });
      return 'ok' in reply ? reply : ok(reply);
    },
    pairRound: (field) => pairings.run(field),
    async close(): Promise<void> {
      await Promise.all([turns.close(), analyses.destroy(), imports.destroy(), pairings.destroy()]);
    },
  };
}
