import { randomUUID } from 'node:crypto';
import type WebSocket from 'ws';
import { post } from '../http';
import { connect } from './socket';
import type { Listener, SeatTable } from './table';

/** The first byte of a frame. */
const CODES = { join: 10, data: 13, state: 14, patch: 15 };

interface Reservation {
  processId: string;
  roomId: string;
  sessionId: string;
}

/** A message's type and payload, each as a short MessagePack string. */
function encode(...words: string[]): Buffer {
  const packed = words.map((word) => String.fromCharCode(0xa0 + word.length) + word);
  return Buffer.from(String.fromCharCode(CODES.data) + packed.join(''), 'latin1');
}

function join(
  url: string,
  seat: Reservation,
  listener: Listener,
  heard: (frame: Buffer) => void,
): Promise<WebSocket> {
  return new Promise((resolve) => {
    const address = `${url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
    const socket = connect(address, listener, (frame) => {
      if (frame[0] === CODES.patch) heard(frame);
      else if (frame[0] === CODES.join) socket.send(Buffer.of(CODES.join));
      else if (frame[0] === CODES.state) resolve(socket);
      else listener.fail(new Error(`Colyseus sent ${frame.toString()}`));
    });
  });
}

export function byColyseus(url: string): SeatTable {
  return async (listener) => {
    const created = await post<Reservation>(`${url}/matchmake/create/reversi`, randomUUID());
    const reserve = (token: string | null): Promise<Reservation> =>
      post(`${url}/matchmake/joinById/${created.roomId}`, token);
    const sockets = [
      await join(url, created, listener, () => listener.heard(0)),
      await join(url, await reserve(randomUUID()), listener, () => listener.heard(1)),
    ] as const;

    return {
      ready: (seat) => sockets[seat].send(encode('ready')),
      send: ({ seat, action }) => sockets[seat].send(encode('move', String(action.cell))),
      async watch(heard): Promise<void> {
        await join(url, await reserve(null), listener, heard);
      },
    };
  };
}
