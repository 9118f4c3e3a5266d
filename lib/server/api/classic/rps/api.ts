import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HANDS } from '../../../../games/rps/rules';
import { SEATS } from '../../../../games/seat';
import { parseJson } from '../../../../protocol/parse';
import { ok, refuse } from '../../../../protocol/refusal';
import { newId } from '../../../platform/base/ids';
import { problemOf } from '../../../platform/language/wording';
import { CLASSIC_ROOTS } from '../../http/classic-roots';
import { answer, operation, type Answer, type Call, type ClassicApi } from '../common/adapter';
import { name, optional, text } from '../common/fields';
import {
  classicSettings,
  findGame,
  hasStarted,
  matchOf,
  playersOf,
  watchUrl,
  type ClassicGame,
} from '../common/games';
import { newGameDates } from '../common/idle-days';
import { asSitter, hasToken, insertPlayer, newClassicUser } from '../common/players';
import { classicText } from '../common/wording';
import { fail, refused } from './failures';
import { replies } from './replies';
import { describeGame } from './state';

const ROOT = CLASSIC_ROOTS.rps;
const SETTINGS = classicSettings('rps', { rounds: 1 });

const nameSchema = z.object({ name });
const moveSchema = z.object({
  player: z.preprocess(
    (player) => player ?? {},
    z
      .object({ id: optional(text), name: optional(text) })
      .refine((player) => player.id ?? player.name, classicText('fields.blank')),
  ),
  move: text.pipe(
    z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(HANDS, classicText('rps.unknownMove'))),
  ),
});

function withGame<Input>(
  run: (game: ClassicGame, call: Call<Input>) => Promise<Answer | null>,
): (call: Call<Input>) => Promise<Answer> {
  return async (call) => {
    const { id = '' } = call.params;
    const game = await findGame(call.needs.db, 'rps', id.toLowerCase());
    return (game && (await run(game, call))) ?? refused('GAME_NOT_FOUND', { id });
  };
}

function about(game: { key: string; roomId: string }, headers: Headers): object {
  return { gameId: game.key, watchUrl: watchUrl(game, headers) };
}

const create = operation({
  summary: 'Make a game.',
  method: 'POST',
  path: '',
  reply: replies.created,
  status: 201,
  input: nameSchema,
  limit: 'classicGames',
  async run({ needs: { rooms, now }, headers, input }): Promise<Answer> {
    const user = newClassicUser(input.name);
    const game = { key: randomUUID(), roomId: newId() };
    const playerId = randomUUID();
    await rooms.open(game.roomId, SETTINGS, { owner: asSitter(user), visitor: null }, async (tx) => {
      await insertPlayer(tx, { api: 'rps', user, token: playerId, at: now() });
      await tx.classicGame.create({
        data: { ...game, api: 'rps', player0Id: user.id, ...newGameDates(now()) },
      });
    });
    const body = {
      message: classicText('rps.created'),
      playerOne: user.name,
      ...about(game, headers),
      playerId,
    };
    return {
      status: 201,
      body,
      headers: { location: new URL(`${ROOT}/${game.key}`, watchUrl(game, headers)).href },
    };
  },
});

const state = operation({
  summary: 'A game’s state.',
  method: 'GET',
  path: ':id',
  reply: replies.state,
  input: z.unknown(),
  run: withGame(async (game, { needs, headers }) => {
    const common = { playerOne: game.player0.user.name, ...about(game, headers) };
    if (!hasStarted(game)) return answer({ gameState: classicText('rps.waiting'), ...common });
    const playerTwo = game.player1.user.name;
    const history = await needs.matches.history(game.matchId, null);
    return history.ok
      ? answer({ ...describeGame([common.playerOne, playerTwo], history.value), ...common, playerTwo })
      : null;
  }),
});

const join = operation({
  summary: 'Join a game.',
  method: 'PATCH',
  path: ':id/join',
  reply: replies.joined,
  input: nameSchema,
  run: withGame(async (game, { needs, headers, input }) => {
    if (hasStarted(game)) {
      const match = await matchOf(needs, game);
      return match && refused(match.status === 'playing' ? 'GAME_FULL' : 'GAME_ENDED', { attempt: 'join' });
    }

    const isTaken = input.name === game.player0.user.name;
    const user = newClassicUser(isTaken ? `${input.name}2` : input.name);
    const playerId = randomUUID();
    const started = await needs.rooms.startWith(game.roomId, asSitter(user), async (tx, matchId) => {
      await insertPlayer(tx, { api: 'rps', user, token: playerId, at: needs.now() });
      await tx.classicGame.updateMany({ where: { key: game.key }, data: { matchId, player1Id: user.id } });
    });
    if (!started.ok) return started.code === 'room-full' ? refused('GAME_FULL') : null;

    const note = isTaken ? classicText('rps.renamed', { name: user.name }) : undefined;
    return answer({
      message: classicText('rps.joined'),
      playerTwo: user.name,
      note,
      ...about(game, headers),
      playerId,
    });
  }),
});

const move = operation({
  summary: 'Throw.',
  method: 'PATCH',
  path: ':id/move',
  reply: replies.moved,
  input: moveSchema,
  run: withGame(async (game, { needs, headers, input: { player, move: hand } }) => {
    if (!hasStarted(game)) return refused('MISSING_PLAYER_TWO');
    const players = playersOf(game);
    const seat = SEATS.find((each) =>
      player.id === undefined
        ? players[each].user.name === player.name
        : hasToken(players[each], player.id.toLowerCase()),
    );
    if (seat === undefined) {
      const match = await matchOf(needs, game);
      return match && refused(match.status === 'playing' ? 'PLAYER_NOT_IN_GAME' : 'GAME_ENDED');
    }

    const { user } = players[seat];
    const acted = await needs.matches.act(game.matchId, user.id, { action: { type: 'throw', hand } });
    if (!acted.ok && acted.code === 'match-not-found') return null;
    if (!acted.ok)
      return refused(acted.code === 'not-your-turn' ? 'MULTIPLE_MOVES_PROHIBITED' : 'GAME_ENDED');
    const message = classicText(
      acted.value.current().status === 'playing' ? 'rps.firstMove' : 'rps.lastMove',
    );
    return answer({
      message,
      player: user.name,
      move: hand.toUpperCase(),
      playerNumber: seat + 1,
      ...about(game, headers),
    });
  }),
});

/** The original documents a 404 here, not a 405. */
const list = operation({
  summary: 'Games cannot be listed.',
  method: 'GET',
  path: '',
  input: z.unknown(),
  run(): Promise<Answer> {
    const refusal = refuse('route-not-found');
    return Promise.resolve(fail(problemOf(refusal), refusal, `${ROOT}/`));
  },
});

export const rpsApi: ClassicApi = {
  name: 'rps',
  root: ROOT,
  failure: replies.failure,
  operations: [create, state, join, move, list],
  read: ({ method, body }) => (method === 'GET' ? ok(null) : parseJson(z.unknown(), body)),
  fail,
};
