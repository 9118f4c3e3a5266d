import { expect, inject, it } from 'vitest';
import { bothReady, Client, seatTwo } from '../support/api-client';
import { connect } from '../support/pusher-client';

const url = inject('url');
const site = new Client(url);

async function roomWithAudience() {
  const [player, opponent, fan, otherFan] = await Promise.all([
    site.signIn(),
    site.guest(),
    site.guest(),
    site.guest(),
  ]);
  const { roomId } = await seatTwo(url, {}, [player, opponent]);
  const path = `/rooms/${roomId}`;
  for (const user of [fan, otherFan]) await user.ok('POST', `${path}/join`, { as: 'spectator' });
  return {
    ...{ player, opponent, fan, otherFan, roomId, path },
    say: (user: Client, text: string) => user.send('POST', `${path}/chat`, { text }),
    read: async (user: Client) =>
      (await user.ok('GET', `${path}/chat`)).messages.map(({ text }: any) => text),
  };
}

it('keeps the audience’s chat from the players during a match, by every way out', async () => {
  const { player, opponent, fan, otherFan, roomId, path, say, read } = await roomWithAudience();
  await say(fan, 'before');
  await player.ok('POST', `${path}/company`);
  const matchId = await bothReady([player, opponent], roomId);
  const socket = await connect(player);
  const channels = [
    await socket.listenToOwn(),
    await socket.listen(`room-${roomId}`),
    await socket.listen('lobby'),
  ];
  const fanHears = await (await connect(otherFan)).listenToOwn();

  await say(fan, 'whisper');
  await say(opponent, 'aloud');
  await channels[0]!.waitFor('chat', ({ message }) => message.text === 'aloud');
  await fanHears.waitFor('chat', ({ message }) => message.text === 'whisper' && message.aside);
  expect([await read(player), await read(otherFan)]).toEqual([
    ['before', 'aloud'],
    ['before', 'whisper', 'aloud'],
  ]);

  const routes = [
    path,
    `${path}/chat`,
    `${path}/company`,
    `/matches/${matchId}`,
    `/matches/${matchId}/history`,
    '/lobby',
    '/notifications',
  ];
  const seen = [
    channels.map(({ heard }) => heard),
    await Promise.all(
      [player, site].flatMap((caller) => routes.map(async (route) => (await caller.send('GET', route)).body)),
    ),
    await (await fetch(url + path, { headers: player.credentials })).text(),
    (await player.send('POST', `${path}/join`, { as: 'spectator' })).body,
    await read(player),
  ];
  expect(JSON.stringify(seen)).not.toContain('whisper');

  await player.ok('POST', `/matches/${matchId}/surrender`);
  expect(await read(player)).toEqual(['before', 'whisper', 'aloud']);
});

it('keeps text as text, and refuses what is empty, too long or from outside the room', async () => {
  const { player, fan, say, read } = await roomWithAudience();
  await say(fan, ' <img src=x> 黑白棋 🦦\r\n\r\n"two" ');
  expect(await read(player)).toEqual(['<img src=x> 黑白棋 🦦\n"two"']);
  for (const text of [' \n', 'x'.repeat(301), 'a\0b']) expect((await say(fan, text)).status).toBe(400);
  expect((await say(await site.guest(), 'hello')).body.code).toBe('not-in-room');
});

it('hides someone from whoever has muted them, until that is undone, and silences the removed', async () => {
  const { player, opponent, fan, path, say, read } = await roomWithAudience();
  const hears = await (await connect(player)).listenToOwn();
  await player.ok('PUT', `/blocks/${fan.id}`, { kind: 'mute' });
  await say(fan, 'noise');
  await say(opponent, 'signal');
  expect((await hears.waitFor('chat')).message.text).toBe('signal');
  expect([await read(player), await read(opponent)]).toEqual([['signal'], ['noise', 'signal']]);
  expect(await player.ok('GET', '/blocks')).toEqual({ blocks: [{ user: fan.user, kind: 'mute' }] });

  await player.ok('DELETE', `/blocks/${fan.id}`);
  expect(await read(player)).toEqual(['noise', 'signal']);
  await player.ok('POST', `${path}/remove`, { userId: fan.id });
  expect((await say(fan, 'more')).body.code).toBe('not-welcome');
});

it('does not let a loud audience push the players’ own chat out of their sight', async () => {
  const { player, opponent, fan, roomId, say, read } = await roomWithAudience();
  await bothReady([player, opponent], roomId);
  await say(opponent, 'good luck');
  await Promise.all(Array.from({ length: 50 }, () => say(fan, 'noise')));
  expect(await read(player)).toEqual(['good luck']);
});

it('pages back through the chat, and shows a player none of the audience’s on the way', async () => {
  const { player, opponent, fan, roomId, path, say } = await roomWithAudience();
  const matchId = await bothReady([player, opponent], roomId);
  await say(opponent, 'good luck');
  for (let line = 0; line < 51; line++) await say(fan, `line ${line}`);
  const page = (query: string) => player.ok('GET', `${path}/chat?${query}`);
  expect(await page('aside=true')).toEqual({ messages: [], more: false });

  await player.ok('POST', `/matches/${matchId}/surrender`);
  const { messages, more } = await page('');
  expect([messages.length, more]).toEqual([50, true]);
  expect(await page(`before=${messages[0].id}`)).toMatchObject({
    messages: [{ text: 'good luck' }, { text: 'line 0' }],
    more: false,
  });
  expect(await page('aside=false')).toMatchObject({ messages: [{ text: 'good luck' }], more: false });
});
