import { expect, it } from 'vitest';
import { callRoute } from '../../../../../e2e/support/in-process';
import { TestSite } from '../../../../../e2e/support/test-site';
import { range } from '../../../../games/range';
import { shareRuntime } from '../../../node/wiring/shared-runtime';
import { CLASSIC_ROOTS } from '../../http/classic-roots';

const site = new TestSite();

async function call(method: string, path: string, sent: object) {
  site.time++;
  return JSON.parse((await callRoute(method, CLASSIC_ROOTS.battleship + path, sent)).text);
}

it('keeps the order and the bounds of lists that take several slices', async () => {
  shareRuntime(await site.node());
  const names = range(230).map((n) => `user${n}`);
  for (const name of names) await call('POST', '/user', { body: { user_name: name } });
  for (const name of names.slice(1))
    await call('POST', '/game', { body: { player_1: name, player_2: 'user0' } });
  await site.db.classicPlayer.updateMany({ where: { user: { name: 'user150' } }, data: { wins: 1 } });

  const query = { offset: 3, limit: 220 };
  const { games } = await call('GET', '/get_user_games/user0', { query });
  expect(games.map(({ p1 }: any) => p1)).toEqual(names.slice(4, 224));
  const { rankings } = await call('GET', '/get_user_rankings', {});
  expect(rankings).toEqual([
    { user_name: 'user150', wins: 1 },
    ...names.toSpliced(150, 1).map((name) => ({ user_name: name, wins: 0 })),
  ]);
});
