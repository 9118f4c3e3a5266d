import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { environmentFor } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';
import { Client } from '../support/api-client';
import { connect } from '../support/pusher-client';
import { place } from '../support/transcripts';

const scratch = await createScratch('');
const folder = scratch.dataDir;
const inFolder = { cwd: folder, env: { ...environmentFor(scratch), DATA_DIR: '' } };
const run = async (command: string, words: string[], options = {}) =>
  (await promisify(execFile)(command, words, { ...options, encoding: 'utf8' })).stdout;
let tarball: { filename: string; size: number; files: { path: string }[] };

beforeAll(async () => {
  [tarball] = JSON.parse(
    await run('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder]),
  );
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  await run(
    'npm',
    ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball.filename}`],
    inFolder,
  );
}, 300_000);
afterAll(() => scratch.remove());

it('packs the build and no more, and nothing that would only work here', () => {
  expect(tarball.size).toBeLessThan(9e6);
  const stray = /\.map$|\.test\.|^\.next\/(cache|dev)|^(data|lib|app|e2e)\/|\.env/;
  expect(tarball.files.filter((file) => stray.test(file.path))).toEqual([]);
  // Next.js links here each package that it cannot bundle, and npm packs no link. Routes must use the runtime's.
  expect(fs.existsSync('.next/node_modules')).toBe(false);
  // The key that would encrypt a server action's arguments is the same in every copy of a build.
  const actions = JSON.parse(fs.readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  expect({ ...actions.node, ...actions.edge }).toEqual({});
});

it('serves a playable site with `npx parlor`, and keeps its data in the current folder', async () => {
  const npx = spawn('npx', ['--no', 'parlor'], inFolder);
  onTestFinished(() => void npx.kill());
  let printed = '';
  for (const output of [npx.stdout, npx.stderr]) output.on('data', (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain('npx parlor --lan');
  const url = /ready at (\S+)/.exec(printed)![1]!;
  async function get(address: string, headers = {}) {
    const response = await fetch(url + address, { headers });
    expect(response.status, address).toBe(200);
    return { text: await response.text(), headers: response.headers };
  }

  const ann = await new Client(url).register({ name: 'Ann' });
  const { room } = await ann.ok('POST', '/rooms', { game: 'reversi', ai: 1, first: 'owner' });
  const channel = await (await connect(ann)).listen(`room-${room.id}`);
  const { matchId } = (await ann.ok('POST', `/rooms/${room.id}/ready`)).room;
  await ann.act(matchId, place('e6'));
  await channel.waitFor('step', ({ seq }) => seq === 2);
  const browser = await new Client(url).signIn();
  const board = `${'-'.repeat(27)}OX${'-'.repeat(6)}XO${'-'.repeat(27)}`;
  expect((await browser.ok('POST', '/reversi/analysis', { board, toMove: 'X', ms: 50 })).move).toMatch(
    /^\w\d$/,
  );

  const assets = new Set(
    fs
      .readdirSync('public', { recursive: true, encoding: 'utf8' })
      .filter(path.extname)
      .map((name) => `/${name}`),
  );
  for (const page of ['/', `/rooms/${room.id}`, '/docs', '/docs/hosting', '/reference']) {
    const links = (await get(page)).text.matchAll(
      /(?:src|href)="(\/[^"]+\.(?:js|css|svg|png|webmanifest)\b[^"]*)"/g,
    );
    for (const [, asset] of links) assets.add(asset!);
  }
  expect([...assets].join()).toMatch(/_next.*\.css.*swagger-ui-bundle/);
  for (const asset of assets) await get(asset);

  // Everyone who has the tarball has this key, with which Next.js would render and store a static route anew.
  const { preview } = JSON.parse(fs.readFileSync('.next/prerender-manifest.json', 'utf8'));
  const icon = await get('/icon.svg', { 'x-prerender-revalidate': preview.previewModeId });
  expect(icon.headers.get('x-nextjs-cache')).toBe('HIT');

  expect(await run('npx', ['--no', 'parlor', 'backup', 'site.jsonl.gz'], inFolder)).toMatch(/^Wrote/);
  expect(fs.readdirSync(path.join(folder, 'data'))).toContain('database');

  // The pipes close only once the server, which shares them, has exited too.
  npx.kill('SIGTERM');
  await once(npx, 'close');
  expect(printed).not.toMatch(/error|warn/i);
});
