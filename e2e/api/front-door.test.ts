/** What holds for every request, whichever route it is for. */
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Client, PASSWORD } from '../support/api-client';
import { badText, runs } from '../support/malformed';
import { postToAuth, SECRETS, send, server, SITE } from '../support/public-site';

it('gives each page a nonce of its own, which every script carries, and the usual headers', async () => {
  const pages = await Promise.all(['/', '/', '/nowhere', '/reference'].map((path) => send('GET', path)));
  const nonces = pages.map(({ headers, text }) => {
    const policy = String(headers['content-security-policy']);
    const nonce = /script-src 'nonce-(\S{24})' 'strict-dynamic';/.exec(policy)![1];
    expect(policy).toContain("connect-src 'self' wss://parlor.example.org:443;");
    for (const script of text.match(/<script[^>]*>/g)!) expect(script).toContain(`nonce="${nonce}"`);
    return nonce;
  });
  expect(new Set(nonces).size).toBe(pages.length);
  for (const { headers } of [
    ...pages,
    await send('GET', '/api/v1/lobby'),
    await send('GET', '/api/v1/matches/none'),
  ]) {
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
    });
  }
});

it.each([
  ['GET', `/api/v1/rooms?${'x'.repeat(8200)}`, 414, 'url-too-long'],
  ['TRACE', '/api/v1/rooms', 405, 'method-not-allowed'],
  ['POST', '/', 405, 'method-not-allowed'],
  ['POST', '/api/%2e%2e/settings', 405, 'method-not-allowed'],
  ['POST', '/api/auth/_log', 404, 'route-not-found'],
])('refuses case %#, a %s', async (method, path, status, code) => {
  expect(JSON.parse((await send(method, path)).text)).toMatchObject({ status, code });
});

it('ignores a router state that is none', async () => {
  const headers = { rsc: '1', 'next-router-state-tree': '%2f' };
  expect((await fetch(`${server.url}/reset`, { headers })).status).toBe(200);
});

it('takes a cookie from its own pages only', async () => {
  const { cookie } = await postToAuth('callback/guest', {});
  const strangers = [
    { origin: 'null' },
    { origin: 'http://parlor.example.org' },
    { 'sec-fetch-site': 'same-site' },
  ];
  for (const from of strangers as Record<string, string>[]) {
    const replies = [
      await send('GET', '/api/v1/me/export', { ...from, cookie }),
      await send('POST', '/api/v1/rooms', { ...from, cookie }, '{"game": "rps"}'),
      await postToAuth('callback/guest', {}, from),
    ];
    for (const reply of replies) expect(JSON.parse(reply.text).code).toBe('cross-origin');
  }
  expect(
    (await send('GET', '/api/v1/me', { cookie, origin: SITE, 'sec-fetch-site': 'same-origin' })).status,
  ).toBe(200);

  await postToAuth('signout', {}, { cookie: cookie! });
  expect((await send('GET', '/api/v1/me', { cookie })).status).toBe(401);
});

it('finds a player whose name looks encoded', async () => {
  const { name } = (await new Client(server.url).guest('100% %41')).user!;
  expect((await send('GET', `/players/${encodeURIComponent(name)}`)).text).toContain(
    `<title>${name} · Parlor`,
  );
});

describe('is never a server error', () => {
  const encoded = badText.map((each) => encodeURIComponent(Buffer.from(each).toString()).slice(0, 600));
  const junk = fc.oneof(
    encoded,
    fc.constantFrom('%', '%ff', '%ed%a0%80', '%25', '%2f', '%2e%2e', '%5Bid%5D', '/', '\\', 'é'),
  );
  const fields = (names: string[]) => fc.dictionary(fc.constantFrom(...names), junk, { maxKeys: 2 });
  const joined = (separator: string) => (all: object) =>
    Object.entries(all)
      .map((pair) => pair.join('='))
      .join(separator);
  const query = fields([
    'cursor',
    'game',
    'by',
    'status',
    'moves',
    'board',
    'size',
    'ply',
    'error',
    'callbackUrl',
    'state',
    '_rsc',
  ]);
  const cookies = fields([
    'language',
    'theme',
    '__Secure-next-auth.callback-url',
    '__Host-next-auth.csrf-token',
  ]);
  const headers = fields([
    'accept',
    'accept-language',
    'authorization',
    'origin',
    'range',
    'if-match',
    'next-action',
    'next-url',
    'next-router-state-tree',
  ]);
  const extras = fc.record({
    query: query.map(joined('&')),
    cookie: cookies.map(joined('; ')),
    headers,
    rsc: fc.constantFrom('', '', '1'),
  });

  async function survive(target: string, requests: fc.Arbitrary<[string, string]>, usualRuns: number) {
    const property = fc.asyncProperty(
      requests,
      extras,
      async ([method, path], { query, cookie, headers, rsc }) => {
        expect((await send(method, `${path}?${query}`, { ...headers, cookie, rsc })).status).toBeLessThan(
          500,
        );
      },
    );
    await fc.assert(property, runs(usualRuns, target));
  }

  it('for any path, method or header of any page or route', async () => {
    const files = fs
      .readdirSync('app', { recursive: true })
      .map(String)
      .filter((file) => /(page|route|image)(\.next)?\.tsx?$/.test(file));
    const paths = files.map(
      (file) => `/${decodeURIComponent(file).replace(/\/?(page|route)?(\.next)?\.tsx?$/, '')}`,
    );
    const method = fc.oneof(
      { weight: 4, arbitrary: fc.constant('GET') },
      fc.constantFrom('HEAD', 'POST', 'DELETE', 'OPTIONS', 'TRACE', 'PURGE'),
    );
    for (const path of [...paths, '/_next/[x]', '/_next/static/[x]', '/_next/data/[x]', '/icon.svg']) {
      const filled = junk.map((part) => path.replace(/\[{1,2}[^[\]]+\]{1,2}/g, part));
      await survive(
        path,
        fc.tuple(method, filled),
        path.includes('[') && !path.startsWith('/api/v1/') ? 5 : 1,
      );
    }
  }, 600_000);

  it('for anything sent to next-auth', async () => {
    const paths = [
      'session',
      'csrf',
      'providers',
      'error',
      'signin',
      'signout',
      'signin/github',
      'signin/guest',
      'callback/github',
      'callback/password',
    ];
    const path = fc.constantFrom(...paths);
    await survive(
      'auth',
      fc.tuple(
        fc.constantFrom('GET', 'POST'),
        path.map((each) => `/api/auth/${each}`),
      ),
      60,
    );
    const form = fc.dictionary(
      fc.constantFrom('callbackUrl', 'json', 'name', 'password'),
      fc.oneof(
        badText,
        badText.map((each) => `/${each}`),
      ),
    );
    const property = fc.asyncProperty(path, form, async (each, given) => {
      const { status, headers } = await postToAuth(each, given);
      expect(status).toBeLessThan(500);
      expect(new URL(headers.location ?? '', SITE).hostname).toMatch(/^(parlor\.example\.org|127\.0\.0\.1)$/);
    });
    await fc.assert(property, runs(40, 'forms'));
  }, 600_000);
});

it('has logged no fault of its own, and no secret', async () => {
  const member = await new Client(server.url).register({ email: 'private@example.org' });
  const { name } = member.user!;
  const { cookie } = await postToAuth('callback/password', { name, password: PASSWORD });
  await postToAuth('callback/password', { name, password: 'a mistyped password' });
  await member.send('PUT', '/me/password', `{"password": "${PASSWORD}"`);
  await send('GET', '/reset/a-secret-link');
  const leaving = await postToAuth('signin/github', {});
  const state = new URL(leaving.headers.location!).searchParams.get('state');
  await send('GET', `/api/auth/callback/github?code=a-secret-code&state=${state}`, {
    cookie: leaving.cookie,
  });

  await expect.poll(() => server.output().stderr).toContain('OAUTH_CALLBACK_ERROR');
  const { stdout, stderr } = server.output();
  const secrets = [
    ...Object.values(SECRETS),
    PASSWORD,
    'mistyped',
    'private@',
    'a-secret',
    'parlor_',
    cookie!.slice(-40),
  ];
  for (const secret of secrets) expect(stdout + stderr).not.toContain(secret);
  const isRoutine = (line: string) => /^\{"level":[1-4]0,/.test(line);
  expect(
    stderr
      .trim()
      .split('\n')
      .filter((line) => !isRoutine(line)),
  ).toEqual([]);
});
