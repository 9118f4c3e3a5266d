/** A network between a client and a server on this machine, which can be cut. */
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Relay {
  /** The server's address, by way of the relay. */
  url: string;
  /** From now on nothing passes, not even a reset, and neither side is told. */
  cut(): void;
  /** Cuts right after a client's packet that has this text, so that the server acts and its answer is lost. */
  cutAfter(text: string): void;
  /** What was sent meanwhile arrives late, as TCP would bring it. */
  heal(): void;
  /** The connections that are open now pass nothing ever again, as when a firewall forgets them. New ones work. */
  forget(): void;
  close(): void;
}

export async function startRelay(serverUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(serverUrl);
  const sockets = new Set<Socket>();
  const forgotten = new WeakSet<Socket>();
  let held: (() => void)[] | null = null;
  let lastText: string | null = null;

  function cut(): void {
    held ??= [];
    lastText = null;
  }
  function carry(from: Socket, to: () => Socket): void {
    const pass = (deliver: () => void): void => {
      if (forgotten.has(from)) return;
      if (held) held.push(deliver);
      else deliver();
    };
    sockets.add(from.setNoDelay());
    from.on('data', (packet) => pass(() => to().write(packet)));
    from.on('end', () => pass(() => to().end()));
    from.on('error', () => pass(() => to().destroy()));
    from.on('close', () => sockets.delete(from));
  }

  const listener = createServer({ allowHalfOpen: true }, (client) => {
    let server: Socket | undefined;
    // A client speaks first, so one that calls during a cut reaches the server only after it.
    carry(client, () => {
      if (!server)
        carry((server = connect({ host: hostname, port: Number(port), allowHalfOpen: true })), () => client);
      return server;
    });
    client.on('data', (packet) => lastText !== null && packet.includes(lastText) && cut());
  }).listen(0, hostname);
  await once(listener, 'listening');

  return {
    url: Object.assign(new URL(serverUrl), { port: (listener.address() as AddressInfo).port }).href,
    cut,
    cutAfter: (text) => void (lastText = text),
    heal(): void {
      const late = held ?? [];
      held = null;
      for (const deliver of late) deliver();
    },
    forget: () => sockets.forEach((socket) => forgotten.add(socket)),
    close(): void {
      listener.close();
      sockets.forEach((socket) => socket.destroy());
    },
  };
}
