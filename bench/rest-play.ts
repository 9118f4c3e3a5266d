import type { Random } from '../lib/games/random';
import { games } from '../lib/games/registry';
import type { Match, Room } from '../lib/protocol/resources';
import { get, post } from './http';
import type { Meter } from './meter';
import { randomAction, type Table } from './table';

/** Plays match after match by REST alone. A move's latency runs until its reply. */
export async function playByRest({ api, room, guests }: Table, meter: Meter, random: Random): Promise<void> {
  const game = games[room.game];
  let match: Match | undefined;
  while (meter.isRunning) {
    const seat = match?.toAct[0];
    if (match === undefined || seat === undefined) {
      await post(`${api}/rooms/${room.id}/ready`, guests[0].token);
      const started = await post<{ room: Room }>(`${api}/rooms/${room.id}/ready`, guests[1].token);
      ({ match } = await get<{ match: Match }>(
        `${api}/matches/${String(started.room.matchId)}`,
        guests[0].token,
      ));
      continue;
    }

    const address: string = `${api}/matches/${match.id}`;
    const { token } = guests[seat];
    // A reply has the mover's view, and where there are secrets the next mover needs their own.
    if (game.secrets && match.you !== seat) ({ match } = await get<{ match: Match }>(address, token));
    const action = randomAction(room, seat, match.view, random);
    const sentAt = performance.now();
    ({ match } = await post<{ match: Match }>(`${address}/actions`, token, { action }));
    meter.moved(sentAt);
  }
}
