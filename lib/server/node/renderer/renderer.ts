import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { getPriority, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { answerRestarting } from '../../api/http/unavailable';
import { projectPath } from '../../platform/base/project-root';
import { StartError } from '../../platform/base/start-error';
import type { Logger } from '../../platform/logging/logger';
import { answerCalls } from '../../platform/threads/remote';
import type { SiteNode } from '../wiring/node';
import { BEAT_MS, servicesOf, settingsOf, type Host, type Launch } from './host';
import { RendererProxy } from './proxy';

/** Below moves and the database, and above the threads that think. Windows has no such step. */
const NICENESS = 5;
const LEAST_PRIORITY = 19;
const RESTART_MS = 1000;
/** A process that misses more is stuck. They are counted and not timed, since the node itself may have stood still. */
const MOST_MISSED_BEATS = 12;

interface Running {
  port: number;
  /** Resolves to its signal or its exit code. */
  ended: Promise<string>;
}

/**
 * Next.js, in a process of its own. A render, the code that it loads and the garbage that it leaves then never hold a
 * move up. If the process ends or hangs, play goes on and another takes its place.
 */
export class Renderer {
  private readonly proxy = new RendererProxy();
  private readonly closing = new AbortController();
  /** Requests wait for this while a process starts. */
  private running: Promise<Running>;

  /** It starts at once, and so while the node opens. */
  constructor(
    private readonly launch: Launch,
    private readonly log: Logger,
    private readonly node: Promise<SiteNode>,
  ) {
    this.running = this.start();
  }

  /** Rejects if the first process does not start. From then on it keeps one running. */
  async open(): Promise<void> {
    await this.running;
    void this.supervise(await this.node);
  }

  forward(request: IncomingMessage, response: ServerResponse): void {
    this.running
      .then(({ port }) => this.proxy.forward(port, request, response))
      .catch(() => (response.headersSent ? response.destroy() : answerRestarting(request, response)));
  }

  /** Only the development server takes upgrades, to reload pages. */
  forwardUpgrade(request: IncomingMessage, head: Buffer): void {
    this.running
      .then(({ port }) => this.proxy.forwardUpgrade(port, request, head))
      .catch(() => request.socket.destroy());
  }

  close(): void {
    this.closing.abort();
  }

  private async supervise({ runtime: { drain } }: SiteNode): Promise<void> {
    const { signal } = this.closing;
    for (;;) {
      const cause = await this.running.then(({ ended }) => {
        drain.hasPages = true;
        return ended;
      }, String);
      if (signal.aborted) return;
      drain.hasPages = false;
      this.log.error({ endedBy: cause }, 'the renderer has ended, and starts again');
      this.running = sleep(RESTART_MS, null, { signal }).then(() => this.start());
    }
  }

  private async start(): Promise<Running> {
    const child = fork(projectPath('dist', 'renderer.js'), [JSON.stringify(this.launch)], {
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    const kill = (): void => void child.kill('SIGKILL');
    let watchdog: NodeJS.Timeout | undefined;
    // In development it has helpers of its own to stop, and may stand at a breakpoint.
    const stop = (): void => (this.launch.dev && child.connected ? child.disconnect() : kill());
    this.closing.signal.addEventListener('abort', stop);
    const ended = once(child, 'exit')
      .then(() => String(child.signalCode ?? child.exitCode), String)
      .finally(() => {
        clearInterval(watchdog);
        this.closing.signal.removeEventListener('abort', stop);
      });
    this.lowerPriority(child);

    const { runtime, hasFreeConnection } = await this.node;
    // Not sooner, because it waits for the node, which a migration may hold up.
    let missedBeats = 0;
    if (!this.launch.dev)
      watchdog = setInterval(() => ++missedBeats > MOST_MISSED_BEATS && kill(), BEAT_MS).unref();
    const port = await new Promise<number>((listensOn, reject) => {
      const host: Host = {
        services: servicesOf(runtime),
        introduce: () => ({ settings: settingsOf(runtime), secret: this.proxy.secret }),
        listensOn,
        beat: () => void (missedBeats = 0),
        hasFreeConnection,
      };
      answerCalls(child, host);
      void ended.then((cause) => reject(new StartError(`Next.js did not start (${cause}).`)));
    });
    return { port, ended };
  }

  /** Linux has a priority for each thread, so this comes before the process has made the others. */
  private lowerPriority({ pid }: ChildProcess): void {
    try {
      if (pid !== undefined) setPriority(pid, Math.min(LEAST_PRIORITY, getPriority() + NICENESS));
    } catch (error) {
      this.log.warn({ err: error }, 'the renderer has the priority of moves');
    }
  }
}
