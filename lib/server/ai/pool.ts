import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { projectPath } from '../project-root';
import type { AiJob } from './worker';

const MOST_THREADS = 4;
const IDLE_MS = 60_000;

export type Think = (job: AiJob) => Promise<object>;

/** The threads leave a core to the server, and on Linux give way to it as well. One stays warm, because a start is slow. */
export function createAiPool(): Piscina<AiJob, object> {
  return new Piscina({
    filename: projectPath('dist', 'ai-worker.js'),
    minThreads: 1,
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    // Else a turn that finds every thread busy goes to the back of the queue again, while its clock runs.
    stricterFIFO: true,
    niceIncrement: 10,
  });
}
