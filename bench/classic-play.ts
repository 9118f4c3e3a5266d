import { randomUUID } from 'node:crypto';
import { completeFleet, SEA_CELLS } from '../lib/games/battleship/fleet';
import { SEA } from '../lib/games/battleship/ships';
import { cellName } from '../lib/games/cell';
import type { Random } from '../lib/games/random';
import { pointOf, SHIP_NAMES } from '../lib/server/classic/battleship/vocabulary';
import { post } from './http';
import type { Meter } from './meter';

/** Two users of the classic Battleship API, who place at random and then sweep the sea row by row. */
export async function seatClassic(url: string): Promise<(meter: Meter, random: Random) => Promise<void>> {
  const api = `${url}/_ah/api/battleship/v1`;
  const names = [randomUUID(), randomUUID()];
  for (const user_name of names) await post(`${api}/user`, null, { user_name });

  async function playOnce(meter: Meter, random: Random): Promise<void> {
    const game = await post<{ urlsafe_key: string }>(`${api}/game`, null, {
      player_1: names[0],
      player_2: names[1],
    });
    const placings = names.flatMap((user_name) =>
      completeFleet([], true, random).map(({ ship, cell, vertical }) => ({
        route: 'position',
        body: { user_name, ship: SHIP_NAMES[ship], ...pointOf(cell), vertical_orientation: vertical },
      })),
    );
    const shots = SEA_CELLS.flatMap((index) =>
      names.map((user_name) => ({ route: 'move', body: { user_name, ...pointOf(cellName(index, SEA)) } })),
    );

    for (const { route, body } of [...placings, ...shots]) {
      const sentAt = performance.now();
      const { message } = await post<{ message: string }>(
        `${api}/game/${game.urlsafe_key}/${route}`,
        null,
        body,
      );
      meter.moved(sentAt);
      if (!meter.isRunning || message.includes('Game over')) return;
    }
  }

  return async (meter, random) => {
    while (meter.isRunning) await playOnce(meter, random);
  };
}
