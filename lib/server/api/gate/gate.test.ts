import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { bearer, PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { Gate } from './gate';

const site = new TestSite();

it('closes a route that knows nothing of members, and cuts its stream when its reader is shut out', async () => {
  const open = await site.node();
  const { user, token } = value(
    await open.accounts.registrar.create(null, { name: 'Ann', password: PASSWORD, bot: false }),
  );
  const guest = value(await open.users.createGuest());
  const node = await site.node({ access: 'members' });
  const gate = new Gate(node);
  const server = createServer((request, response) =>
    gate.before(request, response, () => void response.write('news'))(),
  );
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const read = (headers = {}) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/api/later`, { headers });

  expect(await (await read()).json()).toMatchObject({ status: 401, code: 'members-only' });
  expect(await (await read(bearer(guest.token))).json()).toMatchObject({ status: 401 });
  const reader = (await read(bearer(token))).body!.getReader();
  expect(Buffer.from((await reader.read()).value!).toString()).toBe('news');
  value(await node.accounts.closing.delete(user.id, PASSWORD));
  await expect(reader.read()).rejects.toThrow('terminated');
});
