import { z } from 'zod';
import { SEATS } from '../../../../games/seat';
import { newId } from '../../../platform/base/ids';
import { classicText } from '../common/wording';
import { answer, operation, type Answer } from '../common/adapter';
import { classicSettings, deleteGame, matchOf } from '../common/games';
import { newGameDates } from '../common/idle-days';
import { asSitter, bearerAmong, findBattleshipPlayer } from '../common/players';
import { refused } from './failures';
import { gameForm, listedForm } from './game-form';
import { replies } from './replies';
import { keySchema, userName } from './schemas';
import { withGame } from './with-game';

const SETTINGS = classicSettings('battleship', { nameOnHit: true });

export const createGame = operation({
  summary: 'Make a game between two users.',
  method: 'POST',
  path: 'game',
  reply: replies.game,
  input: z.object({ player_1: userName, player_2: userName }),
  limit: 'classicGames',
  async run({ needs: { db, rooms, now }, headers, input }): Promise<Answer> {
    const [first, second] = await Promise.all(
      [input.player_1, input.player_2].map((name) => findBattleshipPlayer(db, name)),
    );
    if (!first || !second) return refused('noUser');
    if (first.user.id === second.user.id) return refused('sameUser');

    const game = { key: `${newId()}${newId()}`, roomId: newId(), ...newGameDates(now()) };
    const seats = {
      player0Id: first.user.id,
      player1Id: second.user.id,
      madeById: bearerAmong([first, second], headers)?.user.id,
    };
    const seating = { owner: asSitter(first.user), visitor: asSitter(second.user) };
    await rooms.openAndStart(game.roomId, SETTINGS, seating, (tx, matchId) =>
      tx.classicGame.create({ data: { ...game, ...seats, api: 'battleship', matchId } }),
    );

    const facts = { ...game, names: [first.user.name, second.user.name] as const };
    return answer(
      listedForm(facts, { seq: 0, toAct: SEATS, winner: null }, headers, classicText('battleship.goodLuck')),
    );
  },
});

export const getGame = operation({
  summary: 'A game’s state.',
  method: 'GET',
  path: 'game/:urlsafe_game_key',
  reply: replies.game,
  input: keySchema,
  run: withGame(async (game, { needs, headers }) => {
    const match = await matchOf(needs, game);
    return match && answer(gameForm(game, match, headers));
  }),
});

export const cancelGame = operation({
  summary: 'Cancel an unfinished game.',
  method: 'DELETE',
  path: 'game/:urlsafe_game_key',
  reply: replies.message,
  input: keySchema,
  run: withGame(async (game, { needs }) => {
    const deleted = await deleteGame(needs, game, true);
    if (deleted.ok) return answer({ message: classicText('battleship.deleted') });
    return deleted.code === 'match-over' ? refused('cannotDelete') : null;
  }),
});
