import { expect, it, type TestContext } from 'vitest';
import { startPusherStandIn } from '../../../../e2e/support/pusher-stand-in';
import { range } from '../../../games/range';
import { readConfig } from '../config/config';
import { createLogger } from '../logging/logger';
import { PusherService } from './pusher-service';

async function start({ onTestFinished }: Pick<TestContext, 'onTestFinished'>, urlOf = (url: string) => url) {
  const standIn = await startPusherStandIn();
  onTestFinished(standIn.close);
  const logged: string[] = [];
  const log = createLogger('error', { write: (line) => logged.push(line) });
  const service = new PusherService(readConfig({ PUSHER_URL: urlOf(standIn.url) }).pusher!, log);
  const received = () => standIn.batches.flat().map(({ data }) => Number(data));
  return { standIn, service, logged, received };
}

it('sends a burst in order and in batches of ten, and keeps only the latest of what piles up', async (test) => {
  const { standIn, service, received } = await start(test);
  for (const count of range(1000)) service.send('lobby', 'room', String(count));
  await expect.poll(received).toEqual([0, ...range(200).map((count) => 800 + count)]);
  expect([standIn.batches.length, standIn.faults]).toEqual([21, []]);
});

it.concurrent.for(['refusing', 'hanging', 'hanging-in-the-body'] as const)(
  'logs that the service is %s, and sends again once it is well',
  async (mood, { expect, onTestFinished }) => {
    const { standIn, service, logged, received } = await start({ onTestFinished });
    standIn.mood = mood;
    service.send('lobby', 'room', '0');
    await expect.poll(() => standIn.requests).toBe(1);
    standIn.mood = 'well';
    service.send('lobby', 'room', '1');
    await expect.poll(received).toEqual([1]);
    expect(logged).toHaveLength(1);
  },
);

it('says so when its secret is wrong, and keeps keys out of the log', async (test) => {
  const { standIn, service, logged } = await start(test, (url) => url.replace('secret', 'hunter2'));
  service.send('lobby', 'room', '0');
  await expect.poll(() => logged.join()).toContain('401');
  expect(standIn.faults).toHaveLength(1);
  expect(logged.join()).not.toMatch(/hunter2|auth_signature/);
});

it.each([
  ['http://k:s@api-eu.pusher.com/apps/1', '', 'api-eu.pusher.com 443 true, ws-eu.pusher.com 443 true eu'],
  ['HTTPS://k:s@API.pusherapp.com/apps/1/', '', 'api.pusherapp.com 443 true, ws-mt1.pusher.com 443 true mt1'],
  ['http://k:s@push:6001/apps/app-id', '', 'push 6001 false, push 6001 false mt1'],
  ['http://k:s@push:6001/apps/1', 'wss://push.example.org', 'push 6001 false, push.example.org 443 true mt1'],
])('finds the API and the sockets of %s %s', (PUSHER_URL, PUSHER_SOCKET_URL, expected) => {
  const { sdk, clients } = readConfig({ PUSHER_URL, PUSHER_SOCKET_URL }).pusher as any;
  const sockets = `${clients.host} ${clients.port} ${clients.tls} ${clients.cluster}`;
  expect(`${sdk.host} ${sdk.port} ${sdk.useTLS}, ${sockets}`).toBe(expected);
});
