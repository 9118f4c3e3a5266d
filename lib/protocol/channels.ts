import type { GameName } from '../games/registry';
import type { EloChange } from '../match/elo';
import type { Problem } from './refusal';
import type { Match, Room, StepPush, User } from './resources';
import type { ChatMessage, ChatPlace, Company, Notification } from './social';
import type { TournamentProgress } from './standings';

export const LOBBY_CHANNEL = 'lobby';
export const TOURNAMENTS_CHANNEL = 'tournaments';
export const COMMAND_EVENT = 'client-command';

/** Pusher's code for a connection that is not authorised. It closes a socket whose session has ended. */
export const REVOKED_CODE = 4009;

const ROOM_CHANNEL_PREFIX = 'room-';
const USER_CHANNEL_PREFIX = 'private-user-';

export function roomChannel(roomId: string): string {
  return `${ROOM_CHANNEL_PREFIX}${roomId}`;
}

export function roomOfChannel(channel: string): string | null {
  return channel.startsWith(ROOM_CHANNEL_PREFIX) ? channel.slice(ROOM_CHANNEL_PREFIX.length) : null;
}

export function ratingsChannel(game: GameName): string {
  return `ratings-${game}`;
}

export function tournamentChannel(tournamentId: string): string {
  return `tournament-${tournamentId}`;
}

export function userChannel(userId: string): string {
  return `${USER_CHANNEL_PREFIX}${userId}`;
}

export function userOfChannel(channel: string): string | null {
  return channel.startsWith(USER_CHANNEL_PREFIX) ? channel.slice(USER_CHANNEL_PREFIX.length) : null;
}

/** An outside service lets anyone subscribe to a channel that is not private, so there a members' site has none. */
export const MEMBERS_PREFIX = 'private-members-';

/** A channel's name on a service that has `prefix`. */
export function withPrefix(channel: string, prefix = ''): string {
  return channel.startsWith('private-') ? channel : prefix + channel;
}

/** Pusher's rule for a channel's name. */
export const CHANNEL_NAME = /^[\w\-=@,.;]{1,164}$/;

/** Every event that the server sends, with its data. docs/realtime.md says which channel has which. */
export interface Pushes {
  room: { room: Room };
  'room-closed': { roomId: string };
  /** More rooms have changed at once than the lobby is told of one by one. */
  'rooms-changed': Record<string, never>;
  step: StepPush;
  match: { match: Match };
  ratings: { changes: (EloChange & { player: User })[] };
  /** Something about it has changed. */
  tournament: { tournamentId: string } & TournamentProgress;
  company: Company;
  chat: ChatPlace & { message: ChatMessage };
  /** A moderator has deleted a line. */
  'chat-deleted': ChatPlace & { messageId: number };
  notification: { notification: Notification };
  /** A challenge was declined or withdrawn, or has lapsed. */
  'challenge-closed': { challengeId: string; declinedBy: User | null };
  /** A ticket with `ask` has a question, or no longer has one. */
  ticket: Record<string, never>;
  done: { ref?: string | number };
  refused: Problem & { ref?: string | number };
}
