import { Sender, type WebSocket } from 'ws';

const WHOLE_TEXT = { fin: true, opcode: 1, mask: false };
const CLOSING_MS = 2000;
const CLOSING = '"}';
const [QUOTE, BACKSLASH] = [0x22, 0x5c];

/** It has its WebSocket header, so that the same bytes go to every subscriber. */
function frameOf(message: Buffer): Buffer {
  return Buffer.concat(Sender.frame(message, WHOLE_TEXT));
}

/** Frames are put together here, so that each takes one buffer of its own size. */
let draft = Buffer.allocUnsafeSlow(0);

/**
 * A frame of Pusher's protocol, where `data` is JSON inside a string. Compact JSON has only quotes and backslashes to
 * escape, and this loop does that in a third of the time that `JSON.stringify` takes on Node 22.
 */
export function encodeFrame(event: string, json: string, channel?: string): Buffer {
  const opening = JSON.stringify({ event, channel, data: '' }).slice(0, -CLOSING.length);
  // A character takes three bytes at most, and an escaped one two.
  const room = 3 * (opening.length + json.length + CLOSING.length);
  if (draft.length < 2 * room) draft = Buffer.allocUnsafeSlow(2 * room);
  const bytes = draft;
  const end = room + bytes.write(json, room);
  let length = bytes.write(opening);
  for (let index = room; index < end; index++) {
    const byte = bytes[index] ?? 0;
    if (byte === QUOTE || byte === BACKSLASH) bytes[length++] = BACKSLASH;
    bytes[length++] = byte;
  }
  return frameOf(bytes.subarray(0, length + bytes.write(CLOSING, length)));
}

/** The one event whose `data` the protocol gives as an object. */
function errorEvent(message: string, code: number | null): string {
  return JSON.stringify({ event: 'pusher:error', data: { message, code } });
}

export function encodeError(message: string, code: number | null): Buffer {
  return frameOf(Buffer.from(errorEvent(message, code)));
}

/**
 * Gives the reason as an event too. Protocol 5 promises that, and Pysher, which speaks 6, reads no close code and would
 * neither report a refusal nor come back after a restart.
 */
export function closeWith(socket: WebSocket, code: number, reason: string): void {
  socket.send(errorEvent(reason, code));
  socket.close(code, reason);
  // `ws` would wait 30 seconds for a client that ignores this.
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

/** Clients do not retry after a close code in the 4000s, back off in the 4100s and reconnect at once in the 4200s. */
export const PUSHER_CODES = {
  unknownApp: 4001,
  unsupportedProtocol: 4007,
  overCapacity: 4100,
  reconnect: 4200,
  noPong: 4201,
  /** Sent with an error event that leaves the connection open. */
  eventRejected: 4301,
} as const;
