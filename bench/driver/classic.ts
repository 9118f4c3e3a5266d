import { randomUUID } from 'node:crypto';
import type { BattleshipAction } from '../../lib/games/battleship/game';
import type { RpsAction } from '../../lib/games/rps/game';
import { bySeat } from '../../lib/games/seat';
import { pointOf, SHIP_NAMES } from '../../lib/server/api/classic/battleship/vocabulary';
import { post, send } from '../http';
import { byRequests } from './requests';
import { writeScripts, type Move, type Script } from './scripts';
import type { SeatTable } from './table';

/** This API takes one ship a request. */
export function battleshipScripts(count: number): Script[] {
  return writeScripts({ game: 'battleship' }, count).map((script) =>
    script.flatMap((move): Move | Move[] => {
      const action = move.action as BattleshipAction;
      if (action.type !== 'place') return move;
      return action.ships.map((ship) => ({ ...move, action: { ...action, ships: [ship] } }));
    }),
  );
}

export function rpsScripts(count: number): Script[] {
  return writeScripts({ game: 'rps', options: { rounds: 1 } }, count);
}

export function byClassicBattleship(url: string): SeatTable {
  const api = `${url}/_ah/api/battleship/v1`;
  return byRequests(async () => {
    const names = bySeat(() => randomUUID());
    for (const user_name of names) await post(`${api}/user`, null, { user_name });
    let game = '';
    return {
      async start(): Promise<void> {
        const players = { player_1: names[0], player_2: names[1] };
        game = `${api}/game/${(await post<{ urlsafe_key: string }>(`${api}/game`, null, players)).urlsafe_key}`;
      },
      move({ seat, action }): Promise<unknown> {
        const user_name = names[seat];
        const move = action as BattleshipAction;
        const [placed] = move.type === 'place' ? move.ships : [];
        if (!placed) return post(`${game}/move`, null, { user_name, ...pointOf(String(action.cell)) });
        const ship = { ship: SHIP_NAMES[placed.ship], vertical_orientation: placed.vertical };
        return post(`${game}/position`, null, { user_name, ...ship, ...pointOf(placed.cell) });
      },
    };
  });
}

/** A game is two moves, so its making would hide their cost. Each table first makes all the games that it will play. */
export function byClassicRps(url: string, games: number): SeatTable {
  const api = `${url}/api/games`;
  return byRequests(async () => {
    const made: string[] = [];
    while (made.length <= games) {
      const { gameId } = await post<{ gameId: string }>(api, null, { name: 'seat 0' });
      await send('PATCH', `${api}/${gameId}/join`, null, JSON.stringify({ name: 'seat 1' }));
      made.push(gameId);
    }
    let gameId: string | undefined;
    return {
      start(): Promise<void> {
        gameId = made.pop();
        return Promise.resolve();
      },
      move({ seat, action }): Promise<unknown> {
        const body = { player: { name: `seat ${seat}` }, move: (action as RpsAction).hand };
        return send('PATCH', `${api}/${String(gameId)}/move`, null, JSON.stringify(body));
      },
    };
  });
}
