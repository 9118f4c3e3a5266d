import { bySeat, opponent, type Pair } from '../games/seat';

export const RATED_A_DAY = 10;

/** Why a match does not move a seat's rating. */
export const UNRATED_REASONS = ['casual', 'computer', 'classic', 'guest', 'pair-limit', 'aborted'] as const;
export type Unrated = (typeof UNRATED_REASONS)[number];

export interface Stakes {
  settings: { rated: boolean; ai?: number; classic?: true };
  isRegistered: Pair<boolean>;
  /** The rated matches that these two have started within a day. */
  ratedToday: number;
}

function sharedReason({ settings, ratedToday }: Stakes): Unrated | null {
  if (settings.classic) return 'classic';
  if (settings.ai !== undefined) return 'computer';
  if (!settings.rated) return 'casual';
  return ratedToday >= RATED_A_DAY ? 'pair-limit' : null;
}

/** Null for a seat that is rated. Guests are free, so none can move a registered player's rating. */
export function whyUnrated(stakes: Stakes): Pair<Unrated | null> {
  const { isRegistered } = stakes;
  return bySeat(
    (seat) => sharedReason(stakes) ?? (isRegistered[seat] && !isRegistered[opponent(seat)] ? 'guest' : null),
  );
}
