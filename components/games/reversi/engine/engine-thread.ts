import type { Answers, Job, Report } from './jobs';

/** A new worker takes about this long to start, so a job that is nearer its end is left to finish. */
const RESTART_MS = 250;
/** An idle worker gives its memory back after this long. */
const IDLE_MS = 60_000;
/** A download that takes longer than this has stalled. */
const LOAD_MS = 30_000;

type EngineWorker = Pick<Worker, 'onmessage' | 'onerror' | 'postMessage' | 'terminate'>;

interface Errand {
  job: Job;
  signal: AbortSignal;
  resolve: (answer: unknown) => void;
  /** When its time is up. It is unset until the worker has started on it. */
  dueAt?: number;
}

/**
 * Gives a worker one job at a time. A search hears no messages, and pages are not isolated enough to share memory with
 * it, so the way to stop a long one is to replace the worker.
 */
export class EngineThread {
  private worker?: EngineWorker;
  private current?: Errand;
  private readonly waiting: Errand[] = [];
  /** Lets go of a worker that is idle, or that has not started on its job. */
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly createWorker: () => EngineWorker) {}

  /** Starts the download ahead of the first job. */
  wake(): void {
    this.worker ??= this.start();
    this.advance();
  }

  /** Null if the job was given up, or if the worker could not be loaded. The next job then tries to load it again. */
  run<J extends Job>(job: J, signal: AbortSignal): Promise<Answers[J['type']] | null> {
    return new Promise((resolve) => {
      this.waiting.push({ job, signal, resolve: resolve as Errand['resolve'] });
      signal.addEventListener('abort', () => this.dropIfUnwanted());
      this.advance();
    });
  }

  private start(): EngineWorker {
    const worker = this.createWorker();
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      if (data.type === 'done') return this.finish(data.answer);
      if (!this.current) return;
      clearTimeout(this.timer);
      this.current.dueAt = Date.now() + this.current.job.ms;
      this.dropIfUnwanted();
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      this.abandon();
    };
    return worker;
  }

  private stop(): void {
    if (!this.worker) return;
    // An answer that is already on its way must not be taken for the next job's.
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.worker = undefined;
  }

  private dropIfUnwanted(): void {
    const { signal, dueAt = 0 } = this.current ?? {};
    if (signal?.aborted && dueAt - Date.now() > RESTART_MS) this.abandon();
  }

  private abandon(): void {
    this.stop();
    this.finish(null);
  }

  private finish(answer: unknown): void {
    this.current?.resolve(this.current.signal.aborted ? null : answer);
    this.current = undefined;
    this.advance();
  }

  private advance(): void {
    if (this.current) return;
    clearTimeout(this.timer);
    this.current = this.waiting.shift();
    if (this.current?.signal.aborted) return this.finish(null);
    if (this.current) {
      this.timer = setTimeout(() => this.abandon(), LOAD_MS);
      (this.worker ??= this.start()).postMessage(this.current.job);
    } else this.timer = setTimeout(() => this.stop(), IDLE_MS);
  }
}
