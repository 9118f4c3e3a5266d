import { expect, it, onTestFinished, vi } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import { DatabaseUnavailable } from '../failures/unavailable';
import { createLogger } from './logger';

const site = new TestSite();

it('logs a database error by its codes, without the values that it quotes', async () => {
  const lines: string[] = [];
  const log = createLogger('info', { write: (line) => lines.push(line) });
  const secret = ['hidden', 'move'].join('-');
  const queries = [
    site.db.$queryRaw`SELECT ${secret}::int`,
    site.db.user.findUnique({ where: { id: secret, unknown: 1 } as any }),
  ];
  for (const query of queries) {
    const error = await query.catch((thrown) => thrown);
    expect(error.message).toContain(secret);
    log.error({ err: error }, 'failed');
  }

  expect(lines.join()).not.toContain(secret);
  expect(JSON.parse(lines[0]!).err).toMatchObject({ code: 'P2010', sqlState: '22P02' });
});

it('logs the failures of an outage once a minute, with their count, and every other failure', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const entries: object[] = [];
  const log = createLogger('info', { write: (line) => entries.push(JSON.parse(line)) });
  for (let second = 0; second <= 60; second++) {
    log.error({ err: new DatabaseUnavailable() }, 'outage');
    if (second === 30) log.error({ err: new TypeError() }, 'bug');
    vi.advanceTimersByTime(1000);
  }
  expect(entries).toMatchObject([
    { msg: 'outage', unlogged: 0 },
    { msg: 'bug' },
    { msg: 'outage', unlogged: 59 },
  ]);
});
