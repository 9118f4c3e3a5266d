import type { AnyGame } from '../games/game';
import { bySeat, type Pair, type Seat } from '../games/seat';
import { startLag, type SeatLag } from './lag';
import { MOST_TAKEBACK_REQUESTS, NO_TAKEBACKS_YET, type Takebacks } from './takeback';

export const TIMEOUT_RULES = ['pass', 'lose'] as const;

export type ClockSettings = {
  initialSeconds: number;
  incrementSeconds: number;
  onTimeout: (typeof TIMEOUT_RULES)[number];
  /** Every action refills its player's clock, which `initialSeconds` says is this long. */
  daysPerMove?: number;
  /** The same, for a game that is played live. */
  secondsPerMove?: number;
};

export function perMoveClock(secondsPerMove: number): ClockSettings {
  return { initialSeconds: secondsPerMove, incrementSeconds: 0, onTimeout: 'lose', secondsPerMove };
}

/** Whether every action fills its player's clock again. */
export function refills({ daysPerMove, secondsPerMove }: ClockSettings): boolean {
  return daysPerMove !== undefined || secondsPerMove !== undefined;
}

export function dailyClock(daysPerMove: number): ClockSettings {
  return { initialSeconds: daysPerMove * 24 * 60 * 60, incrementSeconds: 0, onTimeout: 'lose', daysPerMove };
}

/** What is fixed when a match starts. */
export interface Terms {
  game: AnyGame;
  options: object;
  clock: ClockSettings | null;
  /** Whether a match with no clock ends by itself once it has been left alone. */
  lapses: boolean;
  takebacks: boolean;
}

export const END_REASONS = ['score', 'tie', 'surrender', 'timeout', 'abandoned'] as const;

export interface MatchResult {
  winner: Seat | null;
  reason: (typeof END_REASONS)[number];
}

/** A match that ends before both players have acted is aborted: it has no result and is not rated. */
export const MATCH_STATUSES = ['playing', 'over', 'aborted'] as const;
export type MatchStatus = (typeof MATCH_STATUSES)[number];

export interface MatchState {
  /** The `seq` and time of the last step. */
  seq: number;
  at: number;
  status: MatchStatus;
  result: MatchResult | null;
  /** The game's own state, which may hold secrets. */
  position: unknown;
  toAct: readonly Seat[];
  /** Each seat's count of accepted actions, and of the turns that it lost to a takeback. It never goes back. */
  n: Pair<number>;
  /** The clocks as they stood at the last step. */
  leftMs: Pair<number> | null;
  lag: Pair<SeatLag>;
  /** When the turn in hand began, if the match has no clock and lapses. */
  waitingSince: number | null;
  /** When a countdown was started against the player on turn. */
  countdownSince: number | null;
  /** The seat that ran out of time first, and passes from then on. */
  outOfTime: Seat | null;
  /** The seat whose turn the last step passed over. */
  passed: Seat | null;
  /** Null in a match that allows none. */
  takebacks: Takebacks | null;
}

/** Time to see that a match has begun, and to load its board. */
const ARRIVAL_SECONDS = 30;

/** What each clock starts at. Seconds for each move save nothing up, so the first action gets more. */
export function firstTurnMs({ game, clock }: Pick<Terms, 'game' | 'clock'>): number {
  const least = clock?.secondsPerMove === undefined ? 0 : (game.setupSeconds ?? ARRIVAL_SECONDS);
  return Math.max(clock?.initialSeconds ?? 0, least) * 1000;
}

export function startMatch({ game, options, clock, lapses, takebacks }: Terms, at: number): MatchState {
  const position = game.start(options);
  const firstMs = firstTurnMs({ game, clock });
  return {
    seq: 0,
    at,
    status: 'playing',
    result: null,
    position,
    toAct: game.toAct(position),
    n: [0, 0],
    leftMs: clock && [firstMs, firstMs],
    lag: bySeat(() => startLag(clock, firstMs)),
    waitingSince: lapses && !clock ? at : null,
    countdownSince: null,
    outOfTime: null,
    passed: null,
    takebacks: takebacks ? NO_TAKEBACKS_YET : null,
  };
}

/** Whether the seat has made a move that has not been taken back. */
export function hasMoved({ n, takebacks }: MatchState, seat: Seat): boolean {
  return takebacks ? takebacks.moves.some((move) => move.seat === seat) : n[seat] > 0;
}

/** The seat whose request for a takeback can still be answered. */
export function takebackAsker({ status, outOfTime, takebacks }: MatchState): Seat | null {
  return status === 'playing' && outOfTime === null ? (takebacks?.asker ?? null) : null;
}

/** Why the seat cannot ask for a takeback in a running match that allows them, or null if it can. */
export function takebackObstacle(
  state: MatchState,
  seat: Seat,
): 'takeback-too-late' | 'no-move-yet' | 'too-many-takebacks' | null {
  if (state.outOfTime !== null) return 'takeback-too-late';
  if (!hasMoved(state, seat)) return 'no-move-yet';
  return (state.takebacks?.requests[seat] ?? 0) < MOST_TAKEBACK_REQUESTS ? null : 'too-many-takebacks';
}
