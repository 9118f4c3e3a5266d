import type { Seat } from '../games/seat';

/**
 * What can happen to a running match. A timeout or an abandonment names who is late, or nobody when both are. A
 * countdown names the seat that started it, a takeback the seat that asked, and a cancel the seat that withdrew or
 * declined. An action has its player's round trip, where that was measured.
 */
export type Cause =
  | { type: 'action'; seat: Seat; action: object; lagMs?: number }
  | { type: 'surrender'; seat: Seat }
  | { type: 'countdown'; seat: Seat }
  | { type: 'takeback-request' | 'takeback-cancel' | 'takeback'; seat: Seat }
  | { type: 'timeout' | 'abandon'; seat: Seat | null };

interface Timing {
  seq: number;
  /** Server time, in milliseconds since the epoch. */
  at: number;
  /** How long the clocks ran since the step before. Outages are already left out, so a fold needs only the log. */
  spentMs: number;
}

export type LaterStep = Timing & Cause;

/** One entry of a match's append-only log. The state of a match is the fold of its steps. */
export type Step = (Timing & { type: 'start' }) | LaterStep;

/** The others come while a player thinks on. */
export const STARTS_A_TURN: Record<Step['type'], boolean> = {
  start: true,
  action: true,
  takeback: true,
  timeout: true,
  'takeback-request': false,
  'takeback-cancel': false,
  countdown: false,
  surrender: false,
  abandon: false,
};
