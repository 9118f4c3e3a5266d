/** How players find, hear and hear of one another. */
import type { GameName } from '../games/registry';
import type { Room, User } from './resources';
import type { Settings } from './settings';

export interface Lobby {
  rooms: Room[];
  /** The ids of the caller's rooms in which it is their turn. */
  yourTurn: string[];
  online: { count: number; users: User[] };
}

/** Who is in a room just now. */
export interface Company {
  /** The ids of the players who are online. */
  online: string[];
  watching: number;
}

export interface ChatMessage {
  id: number;
  from: User;
  text: string;
  /** Said by a spectator during a match. */
  aside: boolean;
}

/** A mute hides someone's chat. A block also keeps them from challenging you, being paired with you or joining you. */
export const BLOCK_KINDS = ['mute', 'block'] as const;
export type BlockKind = (typeof BLOCK_KINDS)[number];

export interface Block {
  user: User;
  kind: BlockKind;
}

/** What a waiting player may do about the other, and in how long. Null where they may not. */
export interface Claim {
  /** Whether the opponent has been unheard of for long enough to show the countdown. */
  isAway: boolean;
  /** One of the two has not acted yet, so a claim would abort the match and not win it. */
  wouldAbort: boolean;
  claimInMs: number | null;
  countdownInMs: number | null;
}

export interface Ticket {
  game: GameName;
  /** Null while waiting. */
  roomId: string | null;
}

export interface Challenge {
  id: string;
  from: User;
  to: User;
  settings: Settings;
  expiresAt: string;
}

export type NotificationFacts = { game: GameName; opponent: User } & (
  | { kind: 'challenge'; challengeId: string }
  | { kind: 'started' | 'turn'; roomId: string; matchId: string }
  | { kind: 'ended'; roomId: string; matchId: string; outcome: 'won' | 'lost' | 'tie' | 'aborted' }
);

export type Notification = NotificationFacts & { id: string; at: string; read: boolean };

export interface Inbox {
  notifications: Notification[];
  unread: number;
}
