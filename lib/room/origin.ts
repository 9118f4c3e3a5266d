import type { AiLevel } from '../games/ai';

/** Who or what a room was made for. */
export type Origin =
  | { kind: 'people' }
  | { kind: 'computer'; level: number }
  | { kind: 'classic' }
  | { kind: 'tournament'; tournamentId: string };

/** An origin as the API shows it and the database stores it, among a room's settings. Only `originOf` reads these. */
export interface OriginFields {
  ai?: AiLevel;
  level?: number;
  classic?: true;
  tournamentId?: string;
}

export function originOf({ ai, level, classic, tournamentId }: OriginFields): Origin {
  if (classic) return { kind: 'classic' };
  if (tournamentId !== undefined) return { kind: 'tournament', tournamentId };
  return ai === undefined ? { kind: 'people' } : { kind: 'computer', level: level ?? ai };
}

/** The built-in opponent's level, or null in a room without it. */
export function levelOf(settings: OriginFields): number | null {
  const origin = originOf(settings);
  return origin.kind === 'computer' ? origin.level : null;
}

export interface Allowed {
  /** Why the site's users cannot take a seat, or null if they can. */
  joinRefusal: 'classic-room' | null;
  /** Why there is no rematch and no change of settings or seats, or null if there is. */
  changeRefusal: 'tournament-room' | null;
  /** Why no match is rated, or null if the settings decide. */
  neverRated: 'classic' | 'computer' | null;
  /** Whether a waiting player can claim the win, or start a countdown. */
  claims: boolean;
  notifications: boolean;
  /** Whether a match with no clock ends by itself once it has been left alone. */
  lapses: boolean;
  /** Whether aborting a match counts towards a pause of quick play. */
  abortsCount: boolean;
  /** Whether a match may be deleted while it runs. Each of its steps then has to lock it. */
  deletion: boolean;
  /** Whether its players use the site, and so have a chat, get ready and are seen to be online. */
  company: boolean;
  /** Whether a match that is aborted is still lost by the player who left. */
  forfeits: boolean;
  /** Whether the opponent answers at once and never minds waiting. Its steps are then shown a beat apart. */
  instantOpponent: boolean;
  /** Whether moves may be taken back, where the game and the settings allow it too. */
  takebacks: boolean;
}

const ALLOWED: Record<Origin['kind'], Allowed> = {
  people: {
    ...{ joinRefusal: null, changeRefusal: null, neverRated: null },
    ...{ claims: true, notifications: true, lapses: true, abortsCount: true, deletion: false },
    ...{ company: true, forfeits: false, instantOpponent: false, takebacks: true },
  },
  computer: {
    ...{ joinRefusal: null, changeRefusal: null, neverRated: 'computer' },
    ...{ claims: false, notifications: false, lapses: true, abortsCount: false, deletion: false },
    ...{ company: true, forfeits: false, instantOpponent: true, takebacks: true },
  },
  classic: {
    ...{ joinRefusal: 'classic-room', changeRefusal: null, neverRated: 'classic' },
    ...{ claims: false, notifications: false, lapses: false, abortsCount: false, deletion: true },
    ...{ company: false, forfeits: false, instantOpponent: false, takebacks: false },
  },
  tournament: {
    ...{ joinRefusal: null, changeRefusal: 'tournament-room', neverRated: null },
    ...{ claims: true, notifications: true, lapses: true, abortsCount: false, deletion: false },
    ...{ company: true, forfeits: true, instantOpponent: false, takebacks: false },
  },
};

export function allows(settings: OriginFields): Allowed {
  return ALLOWED[originOf(settings).kind];
}
