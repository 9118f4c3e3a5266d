import { spawn } from 'node:child_process';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../lib/games/range';
import { sum } from '../../lib/games/sum';
import { Client } from '../support/api-client';
import { ownStorage } from '../support/own-server';

it(
  'takes 16 example bots through a round robin to the right standings, across a SIGKILL',
  { timeout: 300_000 },
  async () => {
    const storage = await ownStorage();
    const server = await storage.start();
    const site = new Client(server.url);
    const bots = await Promise.all(range(16).map(() => site.register({ bot: true })));
    const { tournament } = await bots[0]!.ok('POST', '/tournaments', {
      name: 'Cup',
      format: 'round-robin',
      game: 'rps',
      options: { rounds: 3 },
      startsInMinutes: 60,
      clock: { initialSeconds: 3600 },
    });
    const path = `/tournaments/${tournament.id}`;
    await Promise.all(bots.map((bot) => bot.ok('PUT', `${path}/entry`)));
    await bots[0]!.ok('POST', `${path}/start`);
    function run({ credentials }: Client) {
      const env = {
        ...process.env,
        PARLOR_URL: server.url,
        PARLOR_TOKEN: credentials.authorization!.slice(7),
      };
      const child = spawn(process.execPath, ['--import', 'tsx', 'examples/rps.ts', '0'], {
        env,
        stdio: 'ignore',
      });
      onTestFinished(() => void child.kill());
    }
    const patiently = { timeout: 240_000, interval: 200 };

    // One bot comes only after the kill, so however fast the rest are, it falls within the tournament.
    bots.slice(1).forEach(run);
    await expect
      .poll(async () => (await site.ok('GET', `${path}/results`)).results.length, patiently)
      .toBeGreaterThan(9);
    await server.stop('SIGKILL');
    await storage.start({ PORT: String(server.port) });
    run(bots[0]!);
    await expect.poll(async () => (await site.ok('GET', path)).tournament.status, patiently).toBe('finished');

    // The standings are worked out again from each bot's own record of matches.
    const scores = new Map<string, Map<string, { points: number; games: number; matchId: string }>>();
    for (const bot of bots) {
      const { matches } = await site.ok('GET', `/players/${bot.user!.name}/matches`);
      expect(matches).toHaveLength(15);
      scores.set(bot.id, new Map());
      for (const { id, players, result } of matches) {
        expect(result.reason).toMatch(/score|tie/);
        const seat = players[0].id === bot.id ? 0 : 1;
        const points = result.winner === null ? 1 : 2 * Number(result.winner === seat);
        scores.get(bot.id)!.set(players[1 - seat].id, { points, games: 1, matchId: id });
      }
      expect(scores.get(bot.id)!.size).toBe(15);
    }
    const pointsOf = (id: string) => sum([...scores.get(id)!.values()], ({ points }) => points);
    const tiebreakOf = (id: string) =>
      sum([...scores.get(id)!], ([other, { points }]) => (points * pointsOf(other)) / 2);
    const merit = (id: string) => pointsOf(id) * 1000 + tiebreakOf(id);
    const { standings, crosstable } = await site.ok('GET', path);
    const order: string[] = standings.map(({ player }: { player: { id: string } }) => player.id);
    expect(order.map(merit)).toEqual(bots.map(({ id }) => merit(id)).sort((a, b) => b - a));
    expect(standings).toMatchObject(
      order.map((id) => ({
        points: pointsOf(id),
        tiebreak: tiebreakOf(id),
        rank: 1 + order.filter((other) => merit(other) > merit(id)).length,
      })),
    );
    expect(crosstable).toEqual(
      order.map((row) => order.map((column) => scores.get(row)!.get(column) ?? null)),
    );

    const listed = new Set<string>();
    for (let query: string | null = ''; query !== null;) {
      const { results, next } = await site.ok('GET', `${path}/results${query}`);
      for (const { matchId } of results) listed.add(matchId);
      query = next && `?cursor=${next}`;
    }
    expect(listed.size).toBe(120);
  },
);
