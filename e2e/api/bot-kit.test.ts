import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { Client } from '../support/api-client';
import { lacksRhino, ownFolder, RHINO, standIn, startKit } from '../support/kit';
import { BLACK_MUST_PASS, place } from '../support/transcripts';

const url = inject('url');
const site = new Client(url);

const tokenOf = ({ credentials }: Client) => credentials.authorization!.slice('Bearer '.length);

async function startBot(...words: string[]) {
  const bot = await site.register({ bot: true });
  const running = startKit(['bot', ...words], { PARLOR_URL: `${url}/`, PARLOR_TOKEN: ` ${tokenOf(bot)}\n` });
  await expect.poll(() => running.printed.err).toContain('is ready');
  return { ...running, bot, name: bot.user!.name };
}

/** A new member challenges a bot. Gives the match once the bot has accepted. */
async function challenge(name: string, settings: object = {}) {
  const person = await site.register();
  await person.ok('POST', '/challenges', { name, game: 'reversi', ...settings });
  async function accepted(): Promise<string> {
    await expect.poll(async () => (await person.ok('GET', '/me/games')).rooms).toHaveLength(1);
    return (await person.ok('GET', '/me/games')).rooms[0].matchId;
  }
  return { person, accepted };
}

/** Plays the last legal cell at each turn, until the match ends or `n` is reached. */
async function playOn(person: Client, id: string, n = Infinity) {
  let match = await person.match(id);
  while (match.status === 'playing' && !(match.n >= n && match.toAct.includes(match.you))) {
    match = match.toAct.includes(match.you)
      ? await person.act(id, place(match.view.legal.at(-1)))
      : (await person.ok('GET', `/matches/${id}?after=${match.seq}`)).match;
  }
  return match;
}

describe('the guide', () => {
  it.skipIf(lacksRhino)(
    'leads from an empty folder to a rated game by GRhino in three commands',
    async () => {
      const page = await (await fetch(`${url}/docs/bots`)).text();
      const commands = /<code class="language-sh">([^<]*)/
        .exec(page)![1]!
        .replaceAll('&#39;', "'")
        .replaceAll('&quot;', '"');
      expect([commands.trim().split('\n').length, page.includes('127.0.0.1:3000')]).toEqual([3, false]);

      // Two terminals. No other test on this server has a bot in the queue.
      const printed = await Promise.all(
        [ownFolder(), ownFolder()].map(async (cwd) => {
          const running = promisify(execFile)('bash', ['-e', '-c', commands], {
            cwd,
            env: { PATH: process.env.PATH } as any,
          });
          onTestFinished(() => void running.child.kill());
          return (await running).stdout;
        }),
      );
      for (const line of printed)
        expect(line).toMatch(/^(Won|Lost|Tie) against Rhino\d+\. Played out\. Rating 1\d{3} /);
    },
  );

  it('links to every example, which is served as text with the site’s address, and nothing else is', async () => {
    const page = await (await fetch(`${url}/docs/bots`)).text();
    const names = [...page.matchAll(/href="\/examples\/([^"]+)"/g)].map(([, name]) => name);
    expect(names.toSorted()).toEqual(fs.readdirSync('examples'));
    const example = await fetch(`${url}/examples/bot.py`);
    expect([example.headers.get('content-type'), await example.text()]).toEqual([
      'text/plain; charset=utf-8',
      fs.readFileSync('examples/bot.py', 'utf8').replace('http://127.0.0.1:3000', url),
    ]);
    for (const name of ['nothing.ts', '..%2Fpackage.json'])
      expect((await fetch(`${url}/examples/${name}`)).status).toBe(404);
  });
});

describe('parlor bot', () => {
  it.skipIf(lacksRhino)(
    'plays GRhino through a pass, a takeback and a lost stream, and declines a board that it lacks',
    async () => {
      const { bot, name, printed, child, ended } = await startBot(RHINO, '--games', '0', '--verbose');
      const wide = await challenge(name, { options: { size: 10 } });
      await expect.poll(() => wide.person.ok('GET', '/challenges')).toEqual({ challenges: [] });
      expect(printed.err).toContain('refused "boardsize 10"');

      const options = { opening: BLACK_MUST_PASS.slice(0, -2) };
      const { person, accepted } = await challenge(name, {
        options,
        first: 'visitor',
        clock: { initialSeconds: 600 },
      });
      const id = await accepted();
      expect(await person.act(id, place(BLACK_MUST_PASS.slice(-2)))).toMatchObject({ passed: 0 });
      const before = await playOn(person, id, 3);
      await person.ok('POST', `/matches/${id}/takeback`);
      await expect
        .poll(async () => (await person.match(id)).view.moves.length)
        .toBeLessThan(before.view.moves.length);

      // A ninth stream closes the oldest, which is the bot's.
      const others = new AbortController();
      for (let count = 0; count < 8; count++)
        await fetch(`${url}/api/v1/stream`, { headers: bot.credentials, signal: others.signal });
      others.abort();
      expect((await playOn(person, id)).result.reason).toMatch(/score|tie/);
      await expect.poll(() => printed.out).toContain('Unrated: given moves');
      expect(printed.err).toMatch(/> time_settings 600 0 0.*> time_left black \d+ 0/s);
      expect(printed.err).toMatch(/> play black pass\n.*< \? syntax error/);
      child.kill('SIGINT');
      expect((await ended).code).toBe(130);
    },
  );

  it('plays two games at once while a third waits, and replaces a program that dies or errs', async () => {
    const folder = ownFolder();
    const { name, printed, bot } = await startBot(
      standIn('lines', 'frail', `${folder}/mishap`),
      '--games',
      '0',
      '--concurrency',
      '2',
    );
    const tables = [await challenge(name, { clock: { secondsPerMove: 60 } }), await challenge(name)];
    const ids = [await tables[0]!.accepted(), await tables[1]!.accepted()];
    const third = await challenge(name);
    await playOn(tables[1]!.person, ids[1]!, 2);
    expect((await third.person.ok('GET', '/challenges')).challenges).toHaveLength(1);

    expect(await playOn(tables[0]!.person, ids[0]!)).toMatchObject({
      rated: true,
      result: { reason: expect.stringMatching(/score|tie/) },
    });
    await third.accepted();
    expect(printed.err).toMatch(/ended with exit code 3.*which was refused: /s);
    // Each mishap leaves a file with whatever token the program could see.
    expect(fs.readdirSync(folder).map((file) => fs.readFileSync(`${folder}/${file}`, 'utf8'))).toEqual([
      '',
      '',
    ]);

    await bot.ok('DELETE', '/sessions');
    await expect.poll(() => printed.err).toContain('has been revoked');
  });

  it('plays a private tournament of any game by its link, and stops when that is over', async () => {
    const organiser = await site.register();
    const terms = { name: 'Cup', format: 'round-robin', admits: 'bots', game: 'battleship' };
    const { id } = (await organiser.ok('POST', '/tournaments', { ...terms, visibility: 'private' }))
      .tournament;
    const { link } = await organiser.ok('GET', `/tournaments/${id}/role`);
    const words = ['--game', 'battleship', '--tournament', url + link];
    expect(await startKit(['bot', 'level:1', ...words, '--games', '3']).ended).toMatchObject({
      code: 1,
      err: expect.stringContaining('leave out --games'),
    });
    const bots = await Promise.all(['level:1', 'level:3'].map((level) => startBot(level, ...words)));
    await organiser.ok('POST', `/tournaments/${id}/start`);
    for (const { ended } of bots)
      expect(await ended).toMatchObject({ code: 0, out: expect.stringContaining('Played out') });
    expect((await organiser.ok('GET', `/tournaments/${id}`)).tournament.status).toBe('finished');
  });

  it('refuses a person’s token', async () => {
    const env = { PARLOR_URL: url, PARLOR_TOKEN: tokenOf(await site.register()) };
    expect(await startKit(['bot', 'lines:cat'], env).ended).toMatchObject({
      code: 1,
      err: expect.stringContaining('who is not a bot'),
    });
  });
});
