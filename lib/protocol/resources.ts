import type { GameName } from '../games/registry';
import type { Pair, Seat } from '../games/seat';
import type { EloChange } from '../match/elo';
import type { MatchEvent } from '../match/events';
import type { MatchResult, MatchStatus } from '../match/state';
import type { Settings } from './settings';

export interface User {
  id: string;
  name: string;
}

export interface RoomPlayer extends User {
  ready: boolean;
  /** In the room's game. */
  elo: number;
  /** Marks the built-in opponent. */
  ai?: true;
}

/** `open` has a free seat. `full` has two players, between matches. */
export const ROOM_STATUSES = ['open', 'full', 'playing'] as const;
export type RoomStatus = (typeof ROOM_STATUSES)[number];

export interface Room extends Settings {
  id: string;
  /** Rises with every change. */
  rev: number;
  /** The `rev` at which the settings last changed. */
  settingsRev: number;
  status: RoomStatus;
  ownerId: string;
  /** The owner comes first. */
  players: RoomPlayer[];
  /** The current match, else the last one. */
  matchId: string | null;
}

export interface RoomPage {
  rooms: Room[];
  next: string | null;
}

export interface Clock {
  leftMs: Pair<number>;
  /** How much longer both clocks stand still, so that players can reconnect after an outage. */
  pausedMs: number;
}

/** The part of a match that steps change. */
export interface Progress {
  seq: number;
  status: MatchStatus;
  toAct: readonly Seat[];
  view: object;
  clock: Clock | null;
  /** The seat whose turn the last step passed over. */
  passed: Seat | null;
  /** What is left of a countdown against the player on turn. */
  countdownMs: number | null;
  result: MatchResult | null;
  /** By seat, once a rated match is over. */
  ratings: Pair<EloChange> | null;
}

export interface Match extends Progress {
  id: string;
  game: GameName;
  options: object;
  rated: boolean;
  /** Whether seats see more than spectators, and so follow `match` on their private channel, not `step`. */
  secrets: boolean;
  players: Pair<User>;
  /** The caller's seat, and the `n` for its next action. */
  you: Seat | null;
  n: number | null;
}

/** One step, with the spectator's whole view, so that any later push heals a lost one. */
export interface StepPush extends Progress {
  matchId: string;
  n: Pair<number>;
  events: MatchEvent[];
}

export interface Ratings {
  elo: number;
  games: number;
  changes: (EloChange & { matchId: string })[];
  next: string | null;
}

export interface RealtimeSettings {
  key: string;
  host: string;
  port: number;
  tls: boolean;
  cluster: string;
  socketCommands: boolean;
}
