import { once } from 'node:events';
import type { Server } from 'node:net';
import type { AddressInfo } from 'node:net';
import { StartError } from '../../platform/base/start-error';

/** Returns the port, which the system picks when asked for port 0. `prefix` is that of the two settings. */
export async function listen(server: Server, host: string, port: number, prefix = ''): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new StartError(`Port ${port} is taken. Stop what uses it, or set ${prefix}PORT to another.`);
    throw new StartError(
      `Parlor cannot listen on ${prefix}HOST ${host} and ${prefix}PORT ${port}: ${message}`,
    );
  }
  return (server.address() as AddressInfo).port;
}
