import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { PASSWORD } from '../support/api-client';
import { twoNodes } from '../support/two-nodes';

const site = twoNodes();

async function statuses(count: number, status: number, signIn: (n: number) => object) {
  const replies = await Promise.all(
    range(count).map((n) => site.at(n % 2).send('POST', '/sessions', signIn(n))),
  );
  return replies.filter((reply) => reply.status === status).length;
}

it('counts wrong passwords on all nodes together, however many come at once, and no right ones', async () => {
  const { name } = (await site.at(0).register()).user!;
  expect(await statuses(40, 201, () => ({ name, password: PASSWORD }))).toBe(40);
  expect(await statuses(40, 401, () => ({ name, password: 'wrong horse' }))).toBe(10);
  expect(await statuses(40, 401, (n) => ({ name: `Nobody ${n}`, password: PASSWORD }))).toBe(20);
});
