import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { expect, inject, it } from 'vitest';

const url = inject('url');
const EXPECTED = /^# → (.*)$/gm;

it.each(['api', 'coach', 'puzzles', 'classic-rps', 'classic-battleship', 'classic-solo'])(
  'the example in docs/%s.md prints what it says',
  async (page) => {
    const example = /```sh\n(.*?)```/s.exec(fs.readFileSync(`docs/${page}.md`, 'utf8'))![1]!;
    const script = example.replace('http://127.0.0.1:3000', url).replace(EXPECTED, 'echo');
    const { stdout } = await promisify(execFile)('bash', ['-e', '-c', script]);

    const expected = [...example.matchAll(EXPECTED)].map(([, json]) => JSON.parse(json!));
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject(expected);
  },
);

it('serves the manual, and nothing else from the disk', async () => {
  expect(await (await fetch(`${url}/docs/classic-battleship`)).text()).toContain(
    '<h1 id="classic-battleship-api">Classic Battleship API</h1>',
  );
  expect(await (await fetch(`${url}/docs`)).text()).toContain('<h2 id="for-players">For players</h2>');
  expect((await fetch(`${url}/docs/games/more`)).status).toBe(404);
  expect((await fetch(`${url}/docs/games.md`)).status).toBe(200);
  expect((await fetch(`${url}/docs/..%2FREADME`)).status).toBe(404);
});
