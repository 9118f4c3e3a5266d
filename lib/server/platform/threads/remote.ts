/** Calls between a process and its child, over the channel that `fork` gives them. */
import { expose, wrap, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';

/** What is left of a value that is copied to another process. */
type Copied<T> = T extends (...args: never[]) => unknown
  ? never
  : T extends string | Date | Uint8Array
    ? T
    : T extends object
      ? { [Key in keyof T]: Copied<T[Key]> }
      : T;

/** An object's methods as another process calls them. One that takes or gives a function does not compile there. */
export type Remote<T> = {
  readonly [Key in keyof T]: T[Key] extends (...args: infer Args) => infer Made
    ? [Awaited<Made>] extends [Copied<Awaited<Made>>]
      ? (...args: Copied<Args>) => Promise<Awaited<Made>>
      : never
    : Remote<T[Key]>;
};

interface Peer extends Pick<NodeJS.EventEmitter, 'on' | 'off'> {
  send?(message: object, sent: () => void): unknown;
}

function endpointOf(peer: Peer): Endpoint {
  return nodeEndpoint({
    // A message fails only once the peer has gone, which its `exit` or `disconnect` tells.
    postMessage: (message: object) => void peer.send?.(message, () => undefined),
    on: (type, listener) => void peer.on(type, listener as () => void),
    off: (type, listener) => void peer.off(type, listener as () => void),
  });
}

export function answerCalls(peer: Peer, methods: object): void {
  expose(methods, endpointOf(peer));
}

export function callsTo<T>(peer: Peer): Remote<T> {
  return wrap(endpointOf(peer)) as Remote<T>;
}
