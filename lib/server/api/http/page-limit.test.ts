import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { RateLimits } from '../../platform/limits/rate-limits';
import { listen } from './listen';
import { countPage } from './page-limit';

it('refuses pages to an address that has had its share, and nothing else', async () => {
  const limits = new RateLimits(true, null);
  await limits.consume('pages', '192.0.2.1', 5999);
  const server = createServer((request, response) => {
    void countPage(limits, request, response).then((isAllowed) => isAllowed && response.end());
  });
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${await listen(server, '127.0.0.1', 0)}`;
  const get = async (path: string, from = '192.0.2.1') =>
    (await fetch(url + path, { headers: { 'x-forwarded-for': from } })).status;

  expect([await get('/'), await get('/leaderboards')]).toEqual([200, 429]);
  expect([await get('/api/v1/lobby'), await get('/_next/static/a.js'), await get('/', '192.0.2.2')]).toEqual([
    200, 200, 200,
  ]);
});
