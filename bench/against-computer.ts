import type { Match, Room } from '../lib/protocol/resources';
import type { Credentials } from '../lib/protocol/accounts';
import { seededRandom } from '../scripts/seeded-random';
import { get, post } from './http';
import type { Meter } from './meter';
import { randomAction } from './table';

/** Plays Reversi against level 5 by REST. The latency is the wait for each of the opponent's moves. */
export async function playComputer(url: string, meter: Meter, seed: number): Promise<void> {
  const api = `${url}/api/v1`;
  const random = seededRandom(seed);
  const { token } = await post<Credentials>(`${api}/guests`, null);
  const { room } = await post<{ room: Room }>(`${api}/rooms`, token, {
    game: 'reversi',
    ai: 5,
    first: 'owner',
  });

  let match: Match | undefined;
  while (meter.isRunning) {
    if (match?.status !== 'playing') {
      const started = await post<{ room: Room }>(`${api}/rooms/${room.id}/ready`, token);
      ({ match } = await get<{ match: Match }>(`${api}/matches/${String(started.room.matchId)}`, token));
    }
    const address: string = `${api}/matches/${match.id}`;
    ({ match } = await post<{ match: Match }>(`${address}/actions`, token, {
      action: randomAction(room, 0, match.view, random),
    }));
    while (match.toAct.includes(1)) {
      const dueAt = performance.now();
      ({ match } = await get<{ match: Match }>(`${address}?after=${match.seq}`, token));
      meter.moved(dueAt);
    }
  }
}
