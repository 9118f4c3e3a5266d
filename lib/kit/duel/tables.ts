/** Plays many games at once. Each table keeps its two programs for as long as the same two meet there. */
import { SEATS, type Pair } from '../../games/seat';
import type { Player } from '../base/player';
import type { Entrant } from '../players/spec';
import type { Conditions } from './conditions';
import { playGame, type Verdict } from './referee';

export interface Meeting {
  /** By seat. */
  entrants: Pair<Entrant>;
  /** Which of these two's pairs of games it belongs to, from 0. */
  pair: number;
}

export interface Schedule {
  conditions: Conditions;
  meetings: Iterator<Meeting>;
  concurrency: number;
  signal: AbortSignal;
  /** Hears of the games in the order of the schedule, whichever ends first. Returning false ends the run. */
  hear: (verdict: Verdict, meeting: Meeting) => boolean;
}

/** Processor seconds, for those whose every program could be measured. */
export type CpuTimes = Map<Entrant, number | null>;

/** Two entrants' games: each opening is played twice running, with the seats swapped. */
export function* meetingsOf([first, second]: Pair<Entrant>, games: number): Generator<Meeting> {
  for (let game = 0; game < games; game++)
    yield { entrants: game % 2 === 0 ? [first, second] : [second, first], pair: Math.floor(game / 2) };
}

class Table {
  private readonly players = new Map<Entrant, Player>();

  constructor(private readonly cpu: CpuTimes) {}

  seat(entrant: Entrant): Player {
    const player = this.players.get(entrant) ?? entrant.start();
    this.players.set(entrant, player);
    return player;
  }

  /** Closes every program but the working ones of those who stay. */
  async clear(staying: readonly Entrant[] = []): Promise<void> {
    const leaving = [...this.players].filter(
      ([entrant, player]) => player.hasEnded || !staying.includes(entrant),
    );
    await Promise.all(
      leaving.map(async ([entrant, player]) => {
        this.players.delete(entrant);
        const seconds = await player.close();
        const before = this.cpu.get(entrant);
        this.cpu.set(entrant, seconds === null || before === null ? null : (before ?? 0) + seconds);
      }),
    );
  }
}

export async function playAll({
  conditions,
  meetings,
  concurrency,
  signal,
  hear,
}: Schedule): Promise<CpuTimes> {
  const cpu: CpuTimes = new Map();
  const tables = Array.from({ length: concurrency }, () => new Table(cpu));
  const unheard = new Map<number, Parameters<Schedule['hear']>>();
  let [started, heard] = [0, 0];
  const ending = new AbortController();
  const ended = AbortSignal.any([signal, ending.signal]);
  const isOver = (): boolean => ended.aborted;
  const cleared = new Promise((resolve) =>
    ended.addEventListener('abort', () => resolve(Promise.all(tables.map((table) => table.clear())))),
  );

  async function playAt(table: Table): Promise<void> {
    for (let next = meetings.next(); !next.done; next = meetings.next()) {
      const { entrants, pair } = next.value;
      const number = ++started;
      await table.clear(entrants);
      if (isOver()) return;
      const { game, clock } = conditions;
      const players = [entrants[0].name, entrants[1].name] as const;
      const fixture = { number, game, clock, options: conditions.optionsOf(pair), players };
      const verdict = await playGame(fixture, [table.seat(entrants[0]), table.seat(entrants[1])]);

      unheard.set(number, [verdict, next.value]);
      for (let due = unheard.get(heard + 1); due && !isOver(); due = unheard.get(heard + 1)) {
        unheard.delete(++heard);
        if (!hear(...due)) ending.abort();
      }
      // Whoever forfeited may be in any state, and gets a new program.
      const { forfeit } = verdict.played;
      if (forfeit)
        await table.clear(SEATS.filter((seat) => seat !== forfeit.seat).map((seat) => entrants[seat]));
    }
  }

  signal.throwIfAborted();
  try {
    await Promise.all(tables.map(playAt));
  } finally {
    ending.abort();
    await cleared;
  }
  return cpu;
}
