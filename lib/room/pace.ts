export const PACES = ['fast', 'slow'] as const;
export type Pace = (typeof PACES)[number];

/** Quick play's clocks. Each has queues of its own. */
export const PACE_CLOCKS: Record<Pace, { initialSeconds: number; incrementSeconds: number }> = {
  fast: { initialSeconds: 300, incrementSeconds: 3 },
  slow: { initialSeconds: 900, incrementSeconds: 10 },
};
