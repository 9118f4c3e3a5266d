import { parseJson } from '../../../../protocol/parse';
import { mapResult, ok, refuse, type Result } from '../../../../protocol/refusal';
import { CLASSIC_ROOTS } from '../../http/classic-roots';
import type { ClassicApi } from '../common/adapter';
import { fieldsSchema } from '../common/fields';
import { classicText } from '../common/wording';
import { fail } from './failures';
import { cancelGame, createGame, getGame } from './games';
import { gameHistory } from './history';
import { makeMove, placeShip } from './play';
import { replies } from './replies';
import { createUser, rankings, userGames } from './users';

/** The body tells a form from JSON, because `curl -d` calls both a form. */
function readFields(body: string): Result<Record<string, unknown>> {
  if (body.startsWith('--')) return refuse('invalid-request', { cause: classicText('fields.multipart') });
  const isForm = /^[\s&]*(\w+=|$)/.test(body);
  return isForm ? ok(Object.fromEntries(new URLSearchParams(body.trim()))) : parseJson(fieldsSchema, body);
}

/** Typed clients send every field, and those that they have not set must not hide the path's or the query's. */
function withoutUnset(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null && value !== ''));
}

export const battleshipApi: ClassicApi = {
  name: 'battleship',
  root: CLASSIC_ROOTS.battleship,
  failure: replies.failure,
  operations: [
    createUser,
    createGame,
    getGame,
    placeShip,
    makeMove,
    userGames,
    cancelGame,
    ...rankings,
    gameHistory,
  ],
  read: ({ params, query, body }) =>
    mapResult(readFields(body), (fields) => ({
      ...Object.fromEntries(query),
      ...params,
      ...withoutUnset(fields),
    })),
  fail,
};
