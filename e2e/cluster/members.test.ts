import { expect, it } from 'vitest';
import { range } from '../../lib/games/range';
import { PASSWORD, uniqueName } from '../support/api-client';
import { invite, setRole } from '../support/moderators';
import { connect } from '../support/pusher-client';
import { follow } from '../support/stream';
import { twoNodes } from '../support/two-nodes';

const site = twoNodes({ ACCESS: 'members' });
const { at } = site;
const dataDir = () => site.cluster.dataDirOf(0);
const member = async () => at(0).register({ invitation: await invite(dataDir()) });

it('lets in no more than an invitation is for, from both nodes at once', async () => {
  const invitation = await invite(dataDir(), { uses: 3 });
  const answers = await Promise.all(
    range(8).map((each) =>
      at(each % 2).send('POST', '/accounts', { name: uniqueName(), password: PASSWORD, invitation }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 403, 403, 403, 403, 403]);
});

it.each(['banned', 'deleted'])(
  'closes the sockets and streams on both nodes of a member who is %s',
  async (fate) => {
    const leaver = await member();
    const endings = [];
    for (const client of [at(0, leaver), at(1, leaver)]) {
      const { pusher, listen, listenToOwn } = await connect(client);
      await Promise.all([listen('lobby'), listenToOwn()]);
      // Leaving one's own channel must not be a way to stay.
      pusher.unsubscribe(`private-user-${leaver.id}`);
      const closed = new Promise<any>((resolve) => pusher.connection.bind('error', resolve));
      endings.push(
        closed.then(({ data }) => expect(data.code).toBe(4009)),
        (await follow(client)).ended,
      );
    }
    if (fate === 'banned') await setRole(dataDir(), 'ban', leaver.user!.name);
    else await at(1, leaver).ok('DELETE', '/me', { password: PASSWORD });
    await Promise.all(endings);
    for (const node of [0, 1]) expect((await at(node, leaver).send('GET', '/lobby')).status).toBe(401);
  },
);

it('shows at once on one node the name that was set on the other', async () => {
  const moderator = await member();
  await setRole(dataDir(), 'promote', moderator.user!.name);
  const nameOnOther = async () => (await at(1, moderator).ok('GET', '/site')).site.name;
  expect(await nameOnOther()).toBe('Parlor');
  await moderator.ok('PATCH', '/moderation/site', { name: 'Elm Club' });
  await expect.poll(nameOnOther).toBe('Elm Club');
});
