import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { Client, PASSWORD, uniqueName } from '../support/api-client';
import { ownStorage } from '../support/own-server';

const PEOPLE = 300;

it(
  'lets 300 people at one address register and sign in at once, through the API and as browsers do',
  { timeout: 300_000 },
  async () => {
    const site = new Client((await (await ownStorage()).start({ LIMITS: 'on' })).url);
    const people = range(PEOPLE).map((n) => ({
      isBrowser: n % 2 === 0,
      account: { name: uniqueName(), password: PASSWORD },
    }));
    const members = await Promise.all(
      people.map(async ({ isBrowser, account }) => {
        const guest = await (isBrowser ? site.signIn() : site.guest());
        return (await guest.ok('PUT', '/me/account', account)).user;
      }),
    );
    const signedIn = await Promise.all(
      people.map(
        async ({ isBrowser, account }) =>
          (await (isBrowser ? site.signIn(account) : site.ok('POST', '/sessions', account))).user,
      ),
    );
    expect(signedIn).toMatchObject(members);
  },
);
