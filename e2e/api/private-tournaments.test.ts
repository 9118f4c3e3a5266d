import { expect, inject, it } from 'vitest';
import { ROUTES } from '../../lib/protocol/routes/table';
import { Client } from '../support/api-client';
import { connect } from '../support/pusher-client';

it('keeps a private tournament from all but those who have its link, and lets guests in by that', async () => {
  const site = new Client(inject('url'));
  const [host, stranger, guest] = await Promise.all([site.register(), site.guest(), site.guest()]);
  const lists = await (await connect(site)).listen('tournaments');
  const terms = { format: 'arena', game: 'rps', startsInMinutes: 1 };
  const secret = {
    name: 'Secret, cup; 一',
    description: 'Bring tea\nEND:VEVENT',
    visibility: 'private',
    guests: true,
  };
  const { id, startsAt } = (await host.ok('POST', '/tournaments', { ...terms, ...secret })).tournament;
  const path = `/tournaments/${id}`;
  const { link } = await host.ok('GET', `${path}/role`);
  const key = link.split('/').at(-1);

  expect((await guest.send('POST', '/tournaments/invitations', { key: id })).status).toBe(404);
  expect(await guest.ok('POST', '/tournaments/invitations', { key })).toEqual({ tournamentId: id });
  for (const player of [host, guest]) await player.ok('PUT', `${path}/entry`);
  const ears = await (await connect(site, host)).listenToOwn();
  await guest.ok('POST', `${path}/chat`, { text: 'Hello' });
  expect(await ears.waitFor('chat')).toMatchObject({ tournamentId: id, message: { text: 'Hello' } });

  const file = await fetch(`${site.url}/api/v1${path}/calendar.ics`, { headers: guest.credentials });
  const calendar = (await file.text()).replaceAll('\r\n ', '').split('\r\n');
  expect(calendar).toEqual(
    expect.arrayContaining([
      String.raw`SUMMARY:Secret\, cup\; 一`,
      String.raw`DESCRIPTION:Bring tea\nEND:VEVENT\n\n${site.url}${link}`,
      `DTSTART:${startsAt.replace(/[-:]|\.\d+/g, '')}`,
    ]),
  );

  await host.ok('POST', `${path}/start`);
  const { matchId, roomId } = (await ears.waitFor('notification')).notification;
  await host.ok('PUT', `${path}/pause`);
  for (const player of [host, guest]) await player.act(matchId, { type: 'throw', hand: 'rock' });
  await guest.ok('POST', `/matches/${matchId}/surrender`);
  await expect.poll(async () => (await host.ok('GET', path)).latest.results).toHaveLength(1);
  for (const list of ['/tournaments', '/lobby/tournaments']) {
    expect(JSON.stringify(await guest.ok('GET', list))).toContain(id);
    expect(JSON.stringify(await stranger.ok('GET', list))).not.toContain(id);
  }
  await host.ok('POST', `${path}/end`);

  // Its matches name its id, so that must open nothing.
  for (const [route, methods] of Object.entries(ROUTES).filter(([each]) =>
    each.startsWith('/tournaments/{id}'),
  )) {
    for (const method of Object.keys(methods)) {
      const { status } = await stranger.send(
        method,
        route.replace('{id}', id).replace(/{\w+}/, host.user.id),
      );
      expect(status, `${method} ${route}`).toBeOneOf(method === 'GET' ? [404] : [400, 404]);
    }
  }
  const profile = `/players/${encodeURIComponent(host.user.name)}`;
  const pages = [
    '/',
    '/tournaments?status=finished',
    path,
    profile,
    `/matches/${matchId}`,
    `/rooms/${roomId}`,
  ];
  const replies = ['/lobby', '/tournaments?status=finished', `${profile}/matches`];
  for (const address of [...pages, ...replies.map((each) => `/api/v1${each}`)]) {
    const text = await (await fetch(site.url + address)).text();
    expect(
      [secret.name, key].filter((word) => text.includes(word)),
      address,
    ).toEqual([]);
  }

  const open = (await host.ok('POST', '/tournaments', { ...terms, name: 'Open' })).tournament;
  await lists.waitFor('tournament', ({ tournamentId }) => tournamentId === open.id);
  expect(JSON.stringify(lists.heard)).not.toContain(id);
  await host.ok('DELETE', `/tournaments/${open.id}`);
});
