import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import saved from '../backups/0.1.0.json';
import { Client, startMatch } from '../support/api-client';
import { FIRST_BACKUP } from '../support/backups';
import { parlor } from '../support/command';
import { throwHand } from '../support/fleets';
import { ownStorage } from '../support/own-server';
import { playOn } from '../support/released';

async function restored(file: string, postgres?: string) {
  const { scratch, start } = await ownStorage(postgres);
  expect(await parlor(scratch, 'restore', file)).toMatch(/^Restored [\d,]+ rows/);
  return { scratch, site: new Client((await start()).url) };
}

/** Plays one short rated match after another, so that a backup meets starts, moves and endings. */
function keepPlaying(url: string, players: [Client, Client]) {
  const finished: string[] = [];
  let isStopped = false;
  const playing = (async () => {
    while (!isStopped) {
      const { matchId, roomId } = await startMatch(url, { game: 'rps', options: { rounds: 2 } }, players);
      for (const seat of [0, 1, 0, 1]) await players[seat]!.act(matchId, throwHand(seat ? 'rock' : 'paper'));
      finished.push(matchId);
      for (const player of players) await player.ok('POST', `/rooms/${roomId}/leave`);
    }
  })();
  return { finished, stop: () => ((isStopped = true), playing) };
}

function tablesOf(file: string) {
  const tables: Record<string, Record<string, string>[]> = {};
  let current: any;
  for (const line of gunzipSync(fs.readFileSync(file))
    .toString()
    .trim()
    .split('\n')
    .map((each) => JSON.parse(each))) {
    if (line.table) tables[(current = line).table] = [];
    else if (Array.isArray(line))
      tables[current.table]!.push(Object.fromEntries(line.map((value, i) => [current.columns[i], value])));
  }
  return tables;
}

/** Returns the file, and the matches that had been acknowledged as over when the backup was asked for. */
async function backUpInMidPlay({ scratch, site }: Awaited<ReturnType<typeof restored>>) {
  const players = await Promise.all([site.register(), site.register()]);
  const play = keepPlaying(site.url, players);
  await expect.poll(() => play.finished.length).toBeGreaterThan(0);
  const acknowledged = [...play.finished];
  const file = path.join(scratch.dataDir, 'site.jsonl.gz');
  expect(await parlor(scratch, 'backup', file).finally(play.stop)).toMatch(/^Wrote /);

  // Tables are read one after another, yet all show the same moment.
  const { Match, Rating, RatingChange, Step } = tablesOf(file);
  const own = Match!.filter(({ player0Id }) => player0Id === players[0].id);
  const over = own.filter(({ status }) => status === 'over').map(({ id }) => id);
  const isOwn = ({ userId }: Record<string, string>) => userId === players[0].id;
  expect(over).toEqual(expect.arrayContaining(acknowledged));
  expect(
    RatingChange!
      .filter(isOwn)
      .map(({ matchId }) => matchId)
      .sort(),
  ).toEqual(over.sort());
  expect(Rating!.find(isOwn)!.games).toBe(String(over.length));
  for (const { id, status } of own)
    expect(Step!.some(({ matchId, seq }) => matchId === id && seq === '4')).toBe(status === 'over');
  const known = new Set(Match!.map(({ id }) => id));
  expect(Step!.filter(({ matchId }) => !known.has(matchId))).toEqual([]);
  return { file, acknowledged };
}

// With TEST_DATABASE_URL, the second site is on PostgreSQL.
it('plays on from the first version’s backup, and moves the site from the embedded database in mid-play', async () => {
  const first = await restored(FIRST_BACKUP, '');
  await playOn(first.site, saved, 'Ann', 'Cy');
  const browser = await first.site.signIn();
  const { file, acknowledged } = await backUpInMidPlay(first);
  expect(fs.readdirSync(path.join(first.scratch.dataDir, 'backup'))).toEqual(['lock']);

  // A migration has numbered its rated matches.
  const { id, player0Id, player1Id } = tablesOf(FIRST_BACKUP).Match!.find(
    ({ unrated0 }) => unrated0 === null,
  )!;
  expect(tablesOf(file).Match!.find((match) => match.id === id)).toMatchObject({
    pair: [player0Id, player1Id].sort().join(),
    bout: expect.stringMatching(/^[1-9]/),
  });

  const second = await restored(file);
  browser.url = second.site.url;
  expect((await browser.ok('GET', '/me')).user).toEqual(browser.user);
  expect(await browser.match(acknowledged[0]!)).toEqual(await first.site.match(acknowledged[0]!));
  if (second.scratch.databaseUrl) await backUpInMidPlay(second);

  // Windows has no file modes.
  if (process.platform === 'win32') return;
  expect(fs.statSync(file).mode & 0o077).toBe(0);
});
