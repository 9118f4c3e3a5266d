import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import split from 'split2';
import { Fault, Unstartable } from './errors';
import type { Player, Turn } from './player';
import { cpuSecondsOf, killGroup, startGroup } from './processes';
import { clipped, printable } from './text';

/** For a program to load, which is added to the time for its first answer. */
const START_MS = 10_000;
/** For an answer that takes no thought. */
export const COMMAND_MS = 10_000;
/** For a program to end by itself once its input is closed. */
const GRACE_MS = 1000;
const MOST_LINE_LENGTH = 1024 * 1024;
const SKIPPING_LONG_LINES = { maxLength: MOST_LINE_LENGTH, skipOverflow: true };
const LINES_KEPT = 10;
/** A shell's exit codes for a command that it cannot run, and for one that it cannot find. */
const UNSTARTABLE = [126, 127];

export interface Launch {
  command: string | string[];
  folder?: string;
  /** Hears every line: `>` to the program, `<` from it, and `!` from its standard error. */
  trace?: (line: string) => void;
}

interface Question {
  hear: (line: string) => void;
  fail: (fault: Fault) => void;
}

function faultOf(code: number | null, signal: string | null): Fault {
  if (code === null) return new Fault('crash', `was ended by ${String(signal)}`);
  return UNSTARTABLE.includes(code) ? new Unstartable() : new Fault('crash', `ended with exit code ${code}`);
}

/** A player that is a child process, and is asked in lines of text. Each protocol says what to ask. */
export abstract class Program implements Player {
  /** The protocol's own way to end a session, if it has one. */
  protected readonly farewell: string | null = null;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly exited: Promise<unknown>;
  private readonly lastLines: string[] = [];
  private question: Question | null = null;
  private fault: Fault | null = null;
  private hasAnswered = false;

  constructor(private readonly launch: Launch) {
    const child = (this.child = startGroup(launch.command, launch.folder));
    this.exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', ({ message }) => {
      this.note('!', message);
      this.fail(new Unstartable());
    });
    // Unlike `exit`, this comes after the last of its output.
    child.on('close', (code, signal) => this.fail(faultOf(code, signal)));
    // A write fails once the program has ended, which is told above.
    child.stdin.on('error', () => undefined);
    child.stderr.pipe(split(SKIPPING_LONG_LINES)).on('data', (line: string) => this.note('!', line));
    child.stdout
      .pipe(split({ maxLength: MOST_LINE_LENGTH }))
      .on('error', () => this.fail(new Fault('illegal', 'wrote a line of over a megabyte')))
      .on('data', (line: string) => {
        this.note('<', line);
        this.question?.hear(line.trim());
      });
  }

  abstract prepare(options: object): Promise<void>;
  abstract act(turn: Turn, limitMs: number): Promise<unknown>;

  get hasEnded(): boolean {
    return this.fault !== null;
  }

  get output(): string[] {
    return this.lastLines.map(clipped);
  }

  async close(): Promise<number | null> {
    const { child } = this;
    const seconds = cpuSecondsOf(child.pid);
    const isIdle = !this.fault && !this.question;
    this.fail(new Fault('crash', 'was stopped'));
    if (isIdle && this.farewell !== null) this.write([this.farewell]);
    child.stdin.end();
    const timer = setTimeout(() => killGroup(child.pid), isIdle ? GRACE_MS : 0);
    await this.exited;
    clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    return seconds;
  }

  protected throwIfEnded(): void {
    if (this.fault) throw this.fault;
  }

  /** Sends lines, and hands each line that comes back to `read` until that gives an answer. */
  protected ask<T>(
    lines: readonly string[],
    limitMs: number,
    read: (line: string) => T | undefined,
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      this.throwIfEnded();
      const late = (): void =>
        this.fail(new Fault('timeout', `gave no answer in ${Math.round(limitMs) / 1000} s`));
      // Timers run before pipes are read, so the verdict waits for an answer that came while this process was busy.
      let verdict: NodeJS.Immediate | undefined;
      const timer = setTimeout(
        () => (verdict = setImmediate(late)),
        limitMs + (this.hasAnswered ? 0 : START_MS),
      );
      const settle = (): void => {
        clearTimeout(timer);
        clearImmediate(verdict);
        this.question = null;
      };
      this.question = {
        hear: (line): void => {
          const answer = read(line);
          if (answer === undefined) return;
          settle();
          this.hasAnswered = true;
          resolve(answer);
        },
        fail: (fault): void => {
          settle();
          reject(fault);
        },
      };
      this.write(lines);
    });
  }

  private write(lines: readonly string[]): void {
    for (const line of lines) this.launch.trace?.(`> ${printable(line)}`);
    this.child.stdin.write(`${lines.join('\n')}\n`);
  }

  private note(mark: string, line: string): void {
    if (line.trim() === '') return;
    this.launch.trace?.(`${mark} ${printable(line)}`);
    if (this.lastLines.push(line) > LINES_KEPT) this.lastLines.shift();
  }

  private fail(fault: Fault): void {
    this.fault ??= fault;
    this.question?.fail(this.fault);
  }
}
