import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { SEA } from '../../../../games/battleship/ships';
import { wordSchema } from '../../../../games/word-schema';
import { MINUTE_MS } from '../../../../match/durations';
import { parseJson } from '../../../../protocol/parse';
import { mapResult, ok } from '../../../../protocol/refusal';
import { withBoard } from '../../../features/solo/boards';
import { hashSecret } from '../../../platform/base/ids';
import { bearerOf } from '../../auth/bearer';
import { CLASSIC_ROOTS } from '../../http/classic-roots';
import { addressOf } from '../../http/forwarded';
import { answer, operation, type Answer, type Call, type ClassicApi } from '../common/adapter';
import { fieldsSchema, integer, optional } from '../common/fields';
import { classicText } from '../common/wording';
import {
  addShip,
  attack,
  drawBoards,
  hiddenBoards,
  practiceBoards,
  type Boards,
  type Narrated,
} from './boards';
import { replies } from './replies';

const LIFETIME_MINUTES = 10;
const IDS = { playerId: 1, opponentId: 2 };

const idsSchema = z.object({ playerId: integer, opponentId: integer });
const attackSchema = idsSchema.extend({ row: integer, column: integer });
const addSchema = attackSchema.extend({
  shipSize: integer.pipe(z.number().min(1).max(SEA)),
  alignment: wordSchema(['horizontal', 'vertical']),
});

/** The original's framework reads a field's name in any letter case. */
function withKnownNames(fields: Record<string, unknown>): Record<string, unknown> {
  const known = [...Object.keys(addSchema.shape), 'mode'];
  const spelt = (name: string): string =>
    known.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [spelt(name), value]));
}

function errorAnswer(status: number, message: string): Answer {
  return { status, body: { status, title: STATUS_CODES[status], message } };
}

const NO_BOARD = {
  ...errorAnswer(404, classicText('solo.noBoard', { minutes: LIFETIME_MINUTES })),
  code: 'no-board',
};

interface Change {
  state: Boards | null;
  reply: Answer;
}

function shown({ boards, results }: Narrated): Change {
  return { state: boards, reply: answer({ ...drawBoards(boards), results, ...IDS }) };
}

/** The protocol has no identity. A bearer value is only a name here, and is never looked up among the site's tokens. */
function withOwn(
  { needs, headers }: Call<unknown>,
  change: (boards: Boards | null) => Change,
): Promise<Answer> {
  const bearer = bearerOf(headers);
  const owner = hashSecret(bearer ? `bearer ${bearer}` : `address ${addressOf(headers)}`);
  return withBoard(needs, { owner, lifetimeMs: LIFETIME_MINUTES * MINUTE_MS }, change);
}

function onBoards<Input extends typeof IDS>(
  change: (boards: Boards, input: Input) => Change,
): (call: Call<Input>) => Promise<Answer> {
  return (call) => {
    const hasIds = call.input.playerId === IDS.playerId && call.input.opponentId === IDS.opponentId;
    return withOwn(call, (boards) =>
      boards && hasIds ? change(boards, call.input) : { state: boards, reply: NO_BOARD },
    );
  };
}

export const soloApi: ClassicApi = {
  name: 'solo',
  root: CLASSIC_ROOTS.solo,
  failure: replies.failure,
  operations: [
    operation({
      summary: 'Your boards, made if you have none.',
      method: 'GET',
      path: '',
      reply: replies.boards,
      input: z.object({ mode: optional(wordSchema(['hidden'])) }),
      limit: 'classicGames',
      run: (call) =>
        withOwn(call, (boards) => {
          if (call.input.mode) return shown(hiddenBoards(call.needs.random));
          return shown(boards ? { boards, results: [] } : practiceBoards());
        }),
    }),
    operation({
      summary: 'Add a ship to your board.',
      method: 'POST',
      path: 'add',
      reply: replies.boards,
      input: addSchema,
      run: onBoards((boards, input) =>
        shown(addShip(boards, input, input.shipSize, input.alignment === 'vertical')),
      ),
    }),
    operation({
      summary: 'Fire.',
      method: 'POST',
      path: 'attackOpponent',
      reply: replies.boards,
      input: attackSchema,
      run: onBoards((boards, input) => shown(attack(boards, input))),
    }),
    operation({
      summary: 'Drop your boards.',
      method: 'POST',
      path: 'reset',
      reply: replies.reset,
      input: idsSchema,
      run: onBoards(() => ({ state: null, reply: answer(classicText('solo.reset')) })),
    }),
  ],
  read: ({ method, query, body }) =>
    mapResult(
      method === 'GET' ? ok(Object.fromEntries(query)) : parseJson(fieldsSchema, body),
      withKnownNames,
    ),
  fail: ({ status, detail }) => errorAnswer(status, detail),
};
