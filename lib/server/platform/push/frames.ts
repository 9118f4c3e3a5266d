import { Sender, type WebSocket } from 'ws';

const WHOLE_TEXT = { fin: true, opcode: 1, mask: false };
const CLOSING_MS = 2000;

/** It has its WebSocket header, so that the same bytes go to every subscriber. */
function encode(message: object): Buffer {
  return Buffer.concat(Sender.frame(Buffer.from(JSON.stringify(message)), WHOLE_TEXT));
}

/** A frame of Pusher's protocol 7, where `data` is JSON inside a string. */
export function encodeFrame(event: string, json: string, channel?: string): Buffer {
  return encode({ event, channel, data: json });
}

/** The one event whose `data` the protocol gives as an object. */
export function encodeError(message: string, code: number | null): Buffer {
  return encode({ event: 'pusher:error', data: { message, code } });
}

/** `ws` would wait 30 seconds for a client that ignores this. */
export function closeWith(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

/** Clients do not retry after a close code in the 4000s, back off in the 4100s and reconnect at once in the 4200s. */
export const PUSHER_CODES = {
  unknownApp: 4001,
  unsupportedProtocol: 4007,
  overCapacity: 4100,
  reconnect: 4200,
  /** Sent with an error event that leaves the connection open. */
  eventRejected: 4301,
} as const;
