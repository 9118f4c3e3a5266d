import WebSocket from 'ws';
import type { Random } from '../lib/games/random';
import { games } from '../lib/games/registry';
import { opponent, SEATS, type Seat } from '../lib/games/seat';
import { COMMAND_EVENT, roomChannel, userChannel } from '../lib/protocol/channels';
import type { Match, Progress, StepPush } from '../lib/protocol/resources';
import { APP_KEY } from '../lib/server/realtime/channel-auth';
import { post } from './http';
import type { Meter } from './meter';
import { randomAction, type Table } from './table';

/** Plays match after match over two sockets. A move's latency runs until the opponent's socket hears of it. */
export async function playBySocket(
  { api, room, guests }: Table,
  meter: Meter,
  random: Random,
): Promise<void> {
  const game = games[room.game];
  const sentAt: [number[], number[]] = [[], []];

  const play = (seat: Seat, done: () => void, fail: (error: Error) => void): WebSocket => {
    const { user, token } = guests[seat];
    const own = userChannel(user.id);
    const socket = new WebSocket(new URL(`/app/${APP_KEY}?protocol=7`, api.replace('http', 'ws')));
    const send = (event: string, data: object, channel?: string): void =>
      socket.send(JSON.stringify({ event, channel, data }));
    const ready = (): void => send(COMMAND_EVENT, { command: 'ready', roomId: room.id }, own);
    let lastSent = '';

    const respond = (matchId: string, n: number, { status, toAct, view }: Progress): void => {
      if (!meter.isRunning) return done();
      if (status !== 'playing') return ready();
      if (!toAct.includes(seat) || lastSent === `${matchId} ${n}`) return;
      lastSent = `${matchId} ${n}`;
      sentAt[seat].push(performance.now());
      send(
        COMMAND_EVENT,
        { command: 'act', matchId, n, action: randomAction(room, seat, view, random) },
        own,
      );
    };

    const subscribe = async (socketId: string): Promise<void> => {
      const signed = await post<object>(
        `${api}/realtime/auth`,
        token,
        `socket_id=${socketId}&channel_name=${own}`,
      );
      send('pusher:subscribe', { channel: roomChannel(room.id) });
      send('pusher:subscribe', { channel: own, ...signed });
    };

    socket.on('error', fail).on('message', (bytes: Buffer) => {
      const { event, channel, data } = JSON.parse(bytes.toString()) as {
        event: string;
        channel?: string;
        data: string;
      };
      if (event === 'step') {
        const step = JSON.parse(data) as StepPush;
        const [first] = step.events;
        if (first?.type === 'acted' && first.seat !== seat)
          meter.moved(sentAt[opponent(seat)].shift() ?? NaN);
        if (!game.secrets) respond(step.matchId, step.n[seat], step);
      } else if (event === 'match') {
        const { match } = JSON.parse(data) as { match: Match };
        respond(match.id, Number(match.n), match);
      } else if (event === 'pusher:connection_established') {
        subscribe((JSON.parse(data) as { socket_id: string }).socket_id).catch(fail);
      } else if (event === 'pusher_internal:subscription_succeeded') {
        if (channel === own) ready();
      } else if (event !== 'room' && event !== 'notification') {
        fail(new Error(`${event}: ${data}`));
      }
    });
    return socket;
  };

  let sockets: WebSocket[] = [];
  await new Promise<void>((resolve, reject) => (sockets = SEATS.map((seat) => play(seat, resolve, reject))));
  for (const socket of sockets) socket.terminate();
}
