import type { z } from 'zod';
import type { Broken } from '../games/game';
import type { GameName } from '../games/registry';

/** Every error code, with its HTTP status. Its wording is under `errors` in the messages. */
export const STATUS_BY_CODE = {
  'invalid-address': 400,
  'invalid-encoding': 400,
  'invalid-http': 400,
  'invalid-json': 400,
  'invalid-request': 400,
  'too-deep': 400,
  'no-record': 400,
  'not-a-picture': 400,
  'picture-size': 400,
  'invalid-record': 400,
  'unknown-push-service': 400,
  unauthenticated: 401,
  'bad-credentials': 401,
  'wrong-sign-in': 401,
  'members-only': 401,
  'no-guests': 403,
  'invitation-needed': 403,
  'bad-invitation': 403,
  'wrong-password': 403,
  banned: 403,
  'cross-origin': 403,
  'not-a-player': 403,
  'not-your-channel': 403,
  'classic-room': 403,
  'tournament-room': 403,
  'not-admitted': 403,
  'not-entered': 403,
  'entrant-removed': 403,
  'not-a-moderator': 403,
  'is-a-moderator': 403,
  silenced: 403,
  'not-the-creator': 403,
  'not-the-owner': 403,
  'not-welcome': 403,
  'player-banned': 403,
  'bot-banned': 403,
  'not-a-member': 403,
  'not-in-room': 403,
  'engine-closed': 403,
  'no-open-room': 404,
  'challenge-not-found': 404,
  'exercise-not-found': 404,
  'route-not-found': 404,
  'room-not-found': 404,
  'match-not-found': 404,
  'player-not-found': 404,
  'message-not-found': 404,
  'report-not-found': 404,
  'game-not-found': 404,
  'solo-not-found': 404,
  'puzzle-not-found': 404,
  'token-not-found': 404,
  'bot-not-found': 404,
  'tournament-not-found': 404,
  'result-not-found': 404,
  'entrant-not-found': 404,
  'link-expired': 404,
  'invitation-not-found': 404,
  'method-not-allowed': 405,
  'too-slow': 408,
  'already-registered': 409,
  'identity-taken': 409,
  'not-registered': 409,
  'no-password': 409,
  'too-many-rooms': 409,
  'too-many-tokens': 409,
  'too-many-bots': 409,
  'too-many-tournaments': 409,
  'tournament-full': 409,
  'tournament-started': 409,
  'tournament-over': 409,
  'tournament-not-started': 409,
  'term-fixed': 409,
  'too-many-directors': 409,
  'cannot-direct': 409,
  'too-few-entrants': 409,
  'name-taken': 409,
  'room-full': 409,
  'match-over': 409,
  'solo-over': 409,
  'daily-sunk': 409,
  'day-over': 409,
  'not-reviewed': 409,
  'illegal-puzzle-move': 409,
  'past-the-solution': 409,
  'match-running': 409,
  'last-player': 409,
  'settings-changed': 409,
  'not-yourself': 409,
  'no-claim': 409,
  'report-closed': 409,
  'not-their-match': 409,
  'match-unfinished': 409,
  'no-account': 409,
  'holds-secrets': 409,
  'too-early': 409,
  'not-your-turn': 409,
  'wrong-n': 409,
  'wrong-seq': 409,
  'no-takebacks': 409,
  'no-hints': 409,
  'not-asked': 409,
  'no-move-yet': 409,
  'takeback-too-late': 409,
  'too-many-takebacks': 409,
  'illegal-action': 409,
  'illegal-move': 409,
  'not-reversi': 409,
  'not-for-wthor': 409,
  'no-outside-service': 409,
  'too-large': 413,
  'too-many-games': 413,
  'url-too-long': 414,
  'rate-limited': 429,
  'analysis-running': 429,
  'quick-play-paused': 429,
  'too-much-mail': 429,
  'too-many-reports': 429,
  'too-many-polls': 429,
  'headers-too-large': 431,
  internal: 500,

  unavailable: 503,
  restarting: 503,
  busy: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_BY_CODE;

export type Issue = z.core.$ZodIssue;

/** Refusals are plain values, so they reach the renderer's process unharmed. Bugs are thrown. */
export interface Refusal {
  ok: false;
  code: ErrorCode;
  /** What the wording fills in. */
  values?: Record<string, string | number>;
  /** With `illegal-action`: the game's own rule that it broke. */
  broken?: { game: GameName; rule: string };
  /** With `invalid-request`: what is wrong with each field. */
  issues?: Issue[];
  retryAfterSeconds?: number;
}

export type Result<T> = { ok: true; value: T } | Refusal;

/** A refusal as clients get it: `application/problem+json`, or the socket's `refused` event. */
export interface Problem {
  status: number;
  code: ErrorCode;
  detail: string;
  rule?: string;
}

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: ErrorCode, values?: Refusal['values']): Refusal {
  return { ok: false, code, values };
}

export function mapResult<T, U>(result: Result<T>, map: (value: T) => U): Result<U> {
  return result.ok ? ok(map(result.value)) : result;
}

export function refuseBroken(game: GameName, { rule, values }: Broken): Refusal {
  return { ...refuse('illegal-action', values), broken: { game, rule } };
}
