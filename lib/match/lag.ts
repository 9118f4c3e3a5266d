/** A move's way to the server and back is not thinking, so it is credited. A quota bounds what a faked delay can gain. */

const LEAST_GAIN_MS = 150;
const MOST_GAIN_MS = 1000;
/** The share of a game's expected length that each move gains, and the moves that its increment counts for. */
const GAIN_SHARE = 0.004;
const EXPECTED_MOVES = 40;
const GAINS = { atStart: 3, held: 7 };

export const MOST_CREDIT_MS = GAINS.held * MOST_GAIN_MS;

/** From this round trip on, a connection is shown as weak. */
export const WEAK_LAG_MS = 250;

export interface SeatLag {
  /** The round trip as it was measured at the seat's last action. */
  ms: number;
  quotaMs: number;
  /** The seat's clock as its turn began. No credit takes it above that. */
  turnClockMs: number;
}

interface Pace {
  initialSeconds: number;
  incrementSeconds: number;
  secondsPerMove?: number;
}

function gainOf({ initialSeconds, incrementSeconds, secondsPerMove }: Pace): number {
  const expectedMs = (initialSeconds + EXPECTED_MOVES * (secondsPerMove ?? incrementSeconds)) * 1000;
  return Math.min(MOST_GAIN_MS, Math.round(LEAST_GAIN_MS + GAIN_SHARE * expectedMs));
}

export function startLag(clock: Pace | null, turnClockMs: number): SeatLag {
  return {
    ms: 0,
    quotaMs: clock ? GAINS.atStart * gainOf(clock) : 0,
    turnClockMs,
  };
}

/** What an action of a seat with this round trip is credited, if the turn has taken that long. */
export function creditOf({ quotaMs }: SeatLag, lagMs: number): number {
  return Math.min(lagMs, quotaMs);
}

export function quotaAfter({ quotaMs }: SeatLag, creditMs: number, clock: Pace): number {
  const gain = gainOf(clock);
  return Math.min(GAINS.held * gain, quotaMs - creditMs + gain);
}
