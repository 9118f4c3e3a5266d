import type WebSocket from 'ws';
import { bySeat } from '../../lib/games/seat';
import { COMMAND_EVENT, roomChannel, userChannel } from '../../lib/protocol/channels';
import type { StepPush } from '../../lib/protocol/resources';
import { APP_KEY } from '../../lib/server/api/socket/channel-auth';
import { post } from '../http';
import type { OpenRoom } from './parlor-room';
import { connect } from './socket';
import type { Listener, SeatTable } from './table';

const EVENT_AT = '{"event":"'.length;
const IGNORED = new Set(['room', 'match', 'notification', 'company']);

export function dataOf(frame: Buffer): unknown {
  return JSON.parse((JSON.parse(frame.toString()) as { data: string }).data);
}

/** Resolves once the socket is subscribed to all that `subscriptions` gives. */
function subscribe(
  url: string,
  listener: Listener,
  subscriptions: (socketId: string) => Promise<object[]>,
  stepped: (frame: Buffer) => void,
): Promise<WebSocket> {
  return new Promise((resolve, reject) => {
    let unanswered = 0;
    const socket = connect(`${url}/app/${APP_KEY}?protocol=7`, listener, (frame) => {
      const event = frame.toString('latin1', EVENT_AT, frame.indexOf(0x22, EVENT_AT));
      if (event === 'step') {
        stepped(frame);
      } else if (event === 'pusher:connection_established') {
        subscriptions((dataOf(frame) as { socket_id: string }).socket_id).then((all) => {
          unanswered = all.length;
          for (const data of all) socket.send(JSON.stringify({ event: 'pusher:subscribe', data }));
        }, reject);
      } else if (event === 'pusher_internal:subscription_succeeded') {
        if (--unanswered === 0) resolve(socket);
      } else if (!IGNORED.has(event)) {
        listener.fail(new Error(frame.toString()));
      }
    });
  });
}

export function bySocket(open: OpenRoom): SeatTable {
  return async (listener) => {
    const { url, api, room, guests } = await open();
    const publicly = { channel: roomChannel(room.id) };
    const channels = bySeat((seat) => userChannel(guests[seat].user.id));
    const heads = bySeat((seat) => `{"event":"${COMMAND_EVENT}","channel":"${channels[seat]}","data":`);
    const matchIds: (string | null)[] = [null, null];

    const sockets = await Promise.all(
      bySeat((seat) => {
        const channel = channels[seat];
        const sign = async (socketId: string): Promise<object[]> => {
          const form = `socket_id=${socketId}&channel_name=${channel}`;
          return [
            publicly,
            { channel, ...(await post<object>(`${api}/realtime/auth`, guests[seat].token, form)) },
          ];
        };
        return subscribe(url, listener, sign, (frame) => {
          matchIds[seat] ??= (dataOf(frame) as StepPush).matchId;
          listener.heard(seat);
        });
      }),
    );

    return {
      ready(seat): void {
        matchIds[seat] = null;
        sockets[seat].send(`${heads[seat]}{"command":"ready","roomId":"${room.id}"}}`);
      },
      send({ seat, n, json }): void {
        const matchId = String(matchIds[seat]);
        sockets[seat].send(
          `${heads[seat]}{"command":"act","matchId":"${matchId}","n":${n},"action":${json}}}`,
        );
      },
      async watch(heard): Promise<void> {
        await subscribe(url, listener, () => Promise.resolve([publicly]), heard);
      },
    };
  };
}
