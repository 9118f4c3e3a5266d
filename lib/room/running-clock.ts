interface Clocked {
  status: string;
  clock: { daysPerMove?: number } | null;
}

/** Whether a room's match is on, with minutes on its clocks. */
export function hasRunningClock({ status, clock }: Clocked): boolean {
  return status === 'playing' && clock !== null && !clock.daysPerMove;
}
