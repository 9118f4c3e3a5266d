import { expect, it } from 'vitest';
import { PASSWORD, uniqueName } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';

const site = new TestSite();

async function ownerWithBot() {
  const node = await site.node();
  const { token } = value(
    await node.accounts.registrar.create(null, { name: uniqueName(), password: PASSWORD, bot: false }),
  );
  const session = (await node.sessions.identify(token))!;
  return { node, session, bot: value(await node.accounts.bots.create(session, uniqueName())) };
}

it('shuts a bot out with its banned owner, also by a request that was already under way', async () => {
  const { node, session, bot } = await ownerWithBot();
  const table = await site.match(node, {}, [bot.user.id, await site.member(node)]);
  await site.play(node, table, 'e6f4');
  await node.accounts.closing.ban(session.userId);
  expect((await site.read(node, table)).result).toEqual({ winner: 1, reason: 'surrender' });
  expect(await node.sessions.identify(bot.token)).toBeNull();
  const late = [
    await node.accounts.bots.replaceToken(session, bot.user.id),
    await node.accounts.bots.create(session, uniqueName()),
  ];
  expect(late).toMatchObject([{ ok: false }, { ok: false }]);
});

it('lets no owner shed a bot’s ban', async () => {
  const { node, session, bot } = await ownerWithBot();
  const { bots, closing } = node.accounts;
  await closing.ban(bot.user.id);
  const tries = [
    await bots.replaceToken(session, bot.user.id),
    await bots.delete(session.userId, bot.user.id),
    await bots.create(session, uniqueName()),
  ];
  expect(tries).toMatchObject(Array(3).fill({ code: 'bot-banned' }));
});

it('keeps a bot from whoever has blocked its owner', async () => {
  const { node, session, bot } = await ownerWithBot();
  const { id, name } = await node.users.get(await site.member(node));
  const { challenges } = node.matchmaking;
  value(await challenges.make(bot.user.id, name, { game: 'rps' }));
  const { roomId } = await site.match(node, {}, [id, bot.user.id]);
  for (const userId of [id, bot.user.id]) value(await node.chat.say({ roomId }, userId, userId));
  value(await node.blocks.set(id, session.userId, 'block'));
  expect(await challenges.list(id)).toEqual([]);
  expect(await challenges.make(bot.user.id, name, { game: 'rps' })).toMatchObject({ code: 'not-welcome' });
  expect(value(await node.chat.read({ roomId }, id)).messages).toMatchObject([{ text: id }]);
});

it('closes the engine to a bot during its owner’s rated game', async () => {
  const { node, session, bot } = await ownerWithBot();
  const ask = () => node.coach.allow(bot.user.id, { size: 8, moves: '' });
  value(await ask());
  await site.match(node, {}, [session.userId, await site.member(node)]);
  expect(await ask()).toMatchObject({ code: 'engine-closed' });
});
