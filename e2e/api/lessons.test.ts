import { expect, inject, it } from 'vitest';
import { Client } from '../support/api-client';

const site = new Client(inject('url'));
const PATH = '/reversi/exercises';

it('keeps a guest’s progress once, for them alone, through registering and in their export', async () => {
  const guest = await site.guest();
  await Promise.all(['wall', 'firstMove', 'wall'].map((exercise) => guest.ok('PUT', `${PATH}/${exercise}`)));
  expect((await guest.send('PUT', `${PATH}/constructor`)).body).toMatchObject({
    status: 404,
    code: 'exercise-not-found',
  });
  expect(await (await site.guest()).ok('GET', PATH)).toEqual({ solved: [] });

  const member = await guest.register();
  expect(await member.ok('GET', PATH)).toEqual({ solved: ['firstMove', 'wall'] });
  expect((await member.ok('GET', '/me/export')).solvedExercises).toEqual(['firstMove', 'wall']);
});
