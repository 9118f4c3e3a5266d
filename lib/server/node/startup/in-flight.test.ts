import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, it } from 'vitest';
import { trackRequests } from './in-flight';
import { listen } from '../../api/http/listen';

it('does not wait for the queued requests of a client that has hung up', async () => {
  let heard = 0;
  const server = createServer(() => heard++);
  const finish = trackRequests(server);
  const socket = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1');
  socket.write('GET / HTTP/1.1\r\nHost: x\r\n\r\n'.repeat(3));
  await expect.poll(() => heard).toBe(3);
  socket.destroy();

  await expect(finish()).resolves.toBeUndefined();
});
