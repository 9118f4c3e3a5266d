import { expect, it, vi } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { range } from '../../../games/range';
import { MAX_FILE_BYTES } from '../../../protocol/limits';
import { ok } from '../../../protocol/refusal';

const site = new TestSite();
const file = () => ok(new TextEncoder().encode('f5d6'));

it('takes in three of the largest files from an address at once, and meanwhile reads a class’s small ones', async () => {
  const { imports } = (await site.node({ limits: true })).coach;
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  const slow = { mostBytes: MAX_FILE_BYTES, isDeclared: false, read: vi.fn(() => arrived.then(file)) };
  const small = { mostBytes: 4, isDeclared: true, read: async () => file() };

  const large = range(5).map(() => imports.read('192.0.2.1', slow, 'en'));
  const others = await Promise.all(range(300).map(() => imports.read('192.0.2.2', small, 'en')));
  expect(others.filter(({ ok }) => ok)).toHaveLength(300);
  arrive();
  const refusal = { code: 'rate-limited', retryAfterSeconds: 1 };
  expect(await Promise.all(large)).toMatchObject([
    { ok: true },
    { ok: true },
    { ok: true },
    refusal,
    refusal,
  ]);
  expect(slow.read).toHaveBeenCalledTimes(3);
});

it('refuses a file unread once its address has sent the minute’s kilobytes', async () => {
  const { imports } = (await site.node({ limits: true })).coach;
  // It is WTHOR of another kind, which is refused at its header.
  const large = {
    mostBytes: MAX_FILE_BYTES,
    isDeclared: true,
    read: vi.fn(async () => ok(new Uint8Array(MAX_FILE_BYTES).fill(19, 0, 1).fill(1, 13, 14))),
  };
  for (let sent = 0; sent < 12; sent++)
    expect(await imports.read('192.0.2.3', large, 'en')).toMatchObject({ code: 'invalid-record' });
  expect(await imports.read('192.0.2.3', large, 'en')).toMatchObject({ code: 'rate-limited' });
  expect(large.read).toHaveBeenCalledTimes(12);
});
