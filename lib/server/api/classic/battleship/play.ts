import { missingFrom } from '../../../../games/battleship/fleet';
import type { Shot } from '../../../../games/battleship/shot';
import { opponent, type Seat } from '../../../../games/seat';
import type { Match } from '../../../../protocol/resources';
import type { Alongside } from '../../../platform/db/db';
import type { Effect } from '../../../play/matches/match-store';
import { answer, operation } from '../common/adapter';
import { matchOf, playersOf, watchUrl, type StartedGame } from '../common/games';
import type { ClassicNeeds } from '../common/needs';
import { classicText } from '../common/wording';
import { refused } from './failures';
import { gameForm, statusOf } from './game-form';
import { postEnding, postShot } from './mail';
import { replies } from './replies';
import { positionSchema, shotSchema } from './schemas';
import { cellAt, listShips, pointOf, SHIP_NAMES, shipNamed } from './vocabulary';
import { viewOf, withSeat } from './with-game';

function remaining(match: Match): string {
  return listShips(missingFrom(viewOf(match).fleet ?? []));
}

export const placeShip = operation({
  summary: 'Place a ship.',
  method: 'POST',
  path: 'game/:urlsafe_game_key/position',
  reply: replies.game,
  input: positionSchema,
  run: withSeat(async (game, seat, { needs, headers, input }) => {
    const player = seat === undefined ? undefined : playersOf(game)[seat];
    const ship = shipNamed(input.ship);
    const ships = [{ ship, cell: cellAt(input.x, input.y), vertical: input.vertical_orientation }];
    const acted =
      player &&
      ship &&
      (await needs.matches.act(game.matchId, player.user.id, { action: { type: 'place', ships } }));
    if (acted?.ok) {
      const match = acted.value.current();
      const values = { name: input.user_name, list: remaining(match) };
      return answer(
        gameForm(
          game,
          match,
          headers,
          classicText(`battleship.${values.list ? 'needsToAdd' : 'fleetPlaced'}`, values),
        ),
      );
    }

    // The rules have decided. What is left is to give the reason that the original would have given first.
    const match = await matchOf(needs, game, player);
    if (!match) return null;
    if (match.status !== 'playing') return refused('over');
    if (viewOf(match).phase !== 'placing') return refused('inProgress', { status: statusOf(match) });
    if (!player) return refused('notPlacing');
    const isMisplaced = acted?.broken?.rule === 'off-board' || acted?.broken?.rule === 'overlap';
    return refused(isMisplaced ? 'badPosition' : 'badShip', { list: remaining(match) });
  }),
});

/** The mail about a shot, and a win's place in the rankings, commit with the shot itself. */
function afterShot(needs: ClassicNeeds, game: StartedGame, seat: Seat): Effect {
  return (after): Alongside | undefined => {
    if (after.status !== 'playing') {
      return async (tx): Promise<void> => {
        await tx.classicGame.updateMany({ where: { key: game.key }, data: { checkAt: null } });
        await postEnding(needs, tx, game, seat);
        await tx.classicPlayer.updateMany({
          where: { userId: playersOf(game)[seat].user.id },
          data: { wins: { increment: 1 } },
        });
      };
    }
    const shot = viewOf(after).shots[seat].at(-1);
    return shot && playersOf(game)[opponent(seat)].mailed
      ? (tx): Promise<void> => postShot(needs, tx, game, opponent(seat), shot)
      : undefined;
  };
}

function describeShot({ cell, result, ship }: Shot, hasWon: boolean): object {
  if (ship === undefined) return { hit: false, message: classicText('battleship.miss', pointOf(cell)) };
  const message = classicText(`battleship.${hasWon ? 'win' : result}`, { ship: SHIP_NAMES[ship] });
  return { hit: true, ship: SHIP_NAMES[ship], sunk: result === 'sunk', message };
}

export const makeMove = operation({
  summary: 'Fire.',
  method: 'POST',
  path: 'game/:urlsafe_game_key/move',
  reply: replies.shot,
  input: shotSchema,
  run: withSeat(async (game, seat, { needs, headers, input }) => {
    const players = playersOf(game);
    const action = { type: 'fire', cell: cellAt(input.x, input.y) };
    const acted =
      seat === undefined
        ? undefined
        : await needs.matches.act(
            game.matchId,
            players[seat].user.id,
            { action },
            afterShot(needs, game, seat),
          );
    if (seat !== undefined && acted?.ok) {
      const match = acted.value.current();
      const shot = viewOf(match).shots[seat].find(({ cell }) => cell === action.cell);
      return answer({
        ...(shot && describeShot(shot, match.status !== 'playing')),
        watchUrl: watchUrl(game, headers),
      });
    }

    const match = await matchOf(needs, game);
    const rule = acted?.ok === false ? acted.broken?.rule : undefined;
    if (!match) return null;
    if (match.status !== 'playing') return refused('over');
    if (viewOf(match).phase === 'placing' || rule === 'still-placing') return refused('notReady');
    if (seat === undefined) return refused('notFiring');
    if (rule === undefined) return refused('notYourTurn', { opponent: players[opponent(seat)].user.name });
    return refused(rule === 'off-sea' ? 'offBoard' : 'repeated');
  }),
});
