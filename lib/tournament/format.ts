export const FORMATS = ['arena', 'round-robin'] as const;
export type Format = (typeof FORMATS)[number];

export const MOST_ENTRANTS: Record<Format, number> = { arena: 200, 'round-robin': 32 };

/** So many no-shows in a row withdraw a player, so that others do not wait out their clock game after game. */
export const MISSES_TO_WITHDRAW: Record<Format, number> = { arena: 1, 'round-robin': 2 };

/** Two players by seat. */
export interface Meeting {
  firstId: string;
  secondId: string;
}

export function playersOf({ firstId, secondId }: Meeting): [string, string] {
  return [firstId, secondId];
}
