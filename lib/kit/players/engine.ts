/** The built-in opponent as a program of JSON lines, which is how `level:N` runs. */
import { createInterface } from 'node:readline';
import { answer } from '../../games/ai';
import { ladderOf } from '../../games/ladder';
import { opponents } from '../../games/opponents';
import type { Random } from '../../games/random';
import { shareOfClock } from '../../match/clock';
import { UsageError } from '../base/errors';
import type { Turn } from '../base/player';
import { randomFrom } from '../base/seeds';

export interface EngineSettings {
  /** With it, the same match gets the same choices. */
  seed?: string;
  /** The most milliseconds of processor time for a move, which other work on the machine hardly changes. */
  cpu?: number;
}

/** It learns within a match, and starts the next as a stranger, so that a duel's games are independent. */
const NO_LESSONS = { past: [], history: [] };

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function timeFor({ clock, settings, you }: Turn, cpu = Infinity): () => boolean {
  const share = clock && settings.clock ? shareOfClock(clock.leftMs[you], settings.clock) : Infinity;
  const [until, untilCpu] = [performance.now() + share, cpuMs() + cpu];
  return () => performance.now() < until && (cpu === Infinity || cpuMs() < untilCpu);
}

export function engineAt(level: number, { seed, cpu }: EngineSettings): (turn: Turn) => object {
  let current: { id: string; random: Random; memory?: unknown } | undefined;
  return (turn) => {
    const { id, game, you: seat, options, view } = turn;
    if (!ladderOf(game).includes(level)) throw new UsageError(`There is no level ${level} of ${game}.`);
    if (current?.id !== id)
      current = { id, random: seed === undefined ? Math.random : randomFrom(seed, id, seat) };
    const { random, memory } = current;
    const means = { random, hasTime: timeFor(turn, cpu) };
    const answered = answer(opponents[game], { level, seat, options, view, memory }, means, NO_LESSONS);
    if (answered.type !== 'action') throw new Error('It asked for lessons that it had');
    current.memory = answered.memory;
    return answered.action;
  };
}

export async function serveEngine(level: number, settings: EngineSettings): Promise<void> {
  const choose = engineAt(level, settings);
  for await (const line of createInterface({ input: process.stdin }))
    console.log(JSON.stringify(choose((JSON.parse(line) as { match: Turn }).match)));
}
