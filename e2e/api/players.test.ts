import { expect, inject, it } from 'vitest';
import { Client, playMoves, startMatch, uniqueName } from '../support/api-client';

const url = inject('url');
const site = new Client(url);

it('shows a profile, its games and its chart under a name that a path must escape', async () => {
  const player = await site.register({ name: uniqueName('a/b?%41 <i>😀') });
  const table = await startMatch(url, {}, [player, await site.register()]);
  await playMoves(table, 'e6f4e3f6g5d6e7f5c5');
  const path = `/players/${encodeURIComponent(player.user!.name)}`;

  const { player: profile } = await site.ok('GET', path);
  expect(profile).toMatchObject(player.user!);
  expect(profile.records[0]).toEqual({
    game: 'reversi',
    elo: 1520,
    games: 1,
    wins: 1,
    losses: 0,
    ties: 0,
    rivalsNeeded: 4,
  });
  expect(await site.ok('GET', `${path}/matches`)).toMatchObject({
    matches: [{ id: table.matchId, result: { winner: 0, reason: 'score' }, unrated: [null, null] }],
    next: null,
  });
  expect((await site.ok('GET', `${path}/ratings/reversi/chart`)).points).toEqual([
    { games: 0, elo: 1500 },
    { games: 1, elo: 1520 },
  ]);
  expect((await player.ok('GET', '/leaderboards/reversi')).you).toEqual({
    rank: null,
    isRegistered: true,
    rivalsNeeded: 4,
  });

  const page = await (await fetch(url + path)).text();
  expect(page).toContain('<bdi>a/b?%41 &lt;i&gt;😀');
  expect(page).not.toContain('<i>');
});

it('replays a long match in pages, and only once it is over', async () => {
  const { players, matchId } = await startMatch(url, { game: 'rps', options: { rounds: 60 } });
  const round = async () => {
    await players[0].act(matchId, { type: 'throw', hand: 'rock' });
    await players[1].act(matchId, { type: 'throw', hand: 'paper' });
  };
  await round();
  expect((await site.send('GET', `/matches/${matchId}/replay`)).body.code).toBe('match-running');
  for (let played = 1; played < 60; played++) await round();

  const first = await site.ok('GET', `/matches/${matchId}/replay`);
  const second = await site.ok('GET', `/matches/${matchId}/replay?cursor=${first.next}`);
  const frames = [...first.frames, ...second.frames];
  expect(second.next).toBeNull();
  expect(frames.map(({ seq, view }) => [seq, view.score[1]])).toEqual(
    Array.from({ length: 121 }, (_, seq) => [seq, Math.floor(seq / 2)]),
  );
  expect(await site.match(matchId)).toMatchObject(frames.at(-1));
});
