import { bySeat, opponent, type Pair } from '../games/seat';

export const RATED_A_DAY = 10;

/** Why a match does not move a seat's rating. */
export const UNRATED_REASONS = [
  'casual',
  'computer',
  'classic',
  'opening',
  'guest',
  'owner',
  'pair-limit',
  'aborted',
] as const;
export type Unrated = (typeof UNRATED_REASONS)[number];

interface Circumstances {
  /** Why the room rates nobody, if so. */
  ofRoom: Unrated | null;
  isRegistered: Pair<boolean>;
  /** Whether one is the other's bot, or both are one person's, who can then arrange any result. */
  haveOneOwner: boolean;
  /** The rated matches that these two have started within a day. */
  ratedToday: number;
}

/** Null for a seat that is rated. Guests are free, so none can move a registered player's rating. */
export function whyUnrated({
  ofRoom,
  isRegistered,
  haveOneOwner,
  ratedToday,
}: Circumstances): Pair<Unrated | null> {
  const shared =
    ofRoom ?? (haveOneOwner ? 'owner' : null) ?? (ratedToday >= RATED_A_DAY ? 'pair-limit' : null);
  return bySeat((seat) => shared ?? (isRegistered[seat] && !isRegistered[opponent(seat)] ? 'guest' : null));
}
