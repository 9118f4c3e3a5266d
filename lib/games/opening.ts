/**
 * A game may take `options.opening`: moves in its own notation, which `start` plays, or `random`. For that the server
 * draws moves from the game's list as a match starts, so `start` never meets it.
 */
export const RANDOM_OPENING = 'random';

export function openingOf({ opening }: { opening?: string }): string | null {
  return opening ?? null;
}

export function hasGivenOpening(options: object): boolean {
  const opening = openingOf(options);
  return opening !== null && opening !== RANDOM_OPENING;
}
