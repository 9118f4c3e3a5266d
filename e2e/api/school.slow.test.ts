import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { Client, PASSWORD, uniqueName } from '../support/api-client';
import { ownStorage } from '../support/own-server';

const PEOPLE = 300;
/** Each test hashes 600 passwords. */
const LONG = { timeout: 300_000 };

async function everyone<T>(visit: (n: number) => Promise<T>) {
  return Promise.all(range(PEOPLE).map(visit));
}

it('lets 300 people at one address register and sign in, all at once, through the API', LONG, async () => {
  const site = new Client((await (await ownStorage()).start({ LIMITS: 'on' })).url);
  const members = await everyone(async () => (await site.guest()).register());
  const signedIn = await everyone((n) =>
    site.ok('POST', '/sessions', { name: members[n]!.user!.name, password: PASSWORD }),
  );
  expect(signedIn.map(({ user }) => user.id)).toEqual(members.map(({ id }) => id));
});

it('lets them do so as browsers do, each starting as a guest', LONG, async () => {
  const site = new Client((await (await ownStorage()).start({ LIMITS: 'on' })).url);
  const members = await everyone(async () => {
    const guest = await site.signIn();
    return (await guest.ok('PUT', '/me/account', { name: uniqueName(), password: PASSWORD })).user;
  });
  const signedIn = await everyone((n) => site.signIn({ name: members[n].name, password: PASSWORD }));
  expect(signedIn.map(({ user }) => user)).toMatchObject(members);
});
