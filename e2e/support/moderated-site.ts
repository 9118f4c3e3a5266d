import { beforeAll } from 'vitest';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { textOf } from '../../lib/protocol/notifications';
import type { Result } from '../../lib/protocol/refusal';
import type { Runtime } from '../../lib/server/node/wiring/runtime';
import { newId } from '../../lib/server/platform/base/ids';
import { problemOf, TRANSLATORS } from '../../lib/server/platform/language/wording';
import { uniqueName } from './api-client';
import { TestSite, value } from './test-site';

export const codeOf = (result: Result<unknown>) => (result.ok ? 'ok' : result.code);
export const detailOf = (result: Result<unknown>) => (result.ok ? 'ok' : problemOf(result).detail);

/** A site with its limits on and one moderator, which `onReady` is given before the first test. */
export function moderatedSite(onReady: (node: Runtime, moderator: string) => void) {
  const site = new TestSite();
  let node: Runtime;
  beforeAll(async () => {
    node = await site.node({
      limits: true,
      examine: async ({ board, seat }) => analyse(board, seat, { depth: 1 }),
    });
    onReady(node, await promoted());
  });

  /** An account with no password, which would cost a hash. */
  async function member() {
    const [id, name] = [newId(), uniqueName()];
    await site.db.user.create({
      data: { id, name, nameKey: name.toLowerCase(), kind: 'member', account: { create: {} } },
    });
    return id;
  }

  async function promoted() {
    const id = await member();
    await node.moderators.promote(id);
    return id;
  }

  const nameOf = async (id: string) => (await node.users.get(id)).name;
  const actsOn = async (playerId: string) =>
    (await node.moderationLog.page(undefined, { playerId })).acts.reverse();
  const say = async (roomId: string, userId: string, text: string) =>
    value(await node.chat.say({ roomId }, userId, text)).message.id;

  async function newsOf(userId: string, kind: string) {
    const { notifications } = value(await node.inboxes.read(userId));
    return notifications.filter((each) => each.kind === kind).map((each) => textOf(each, TRANSLATORS.en));
  }

  async function exportOf(userId: string) {
    let text = '';
    for await (const piece of node.accounts.export(userId)) text += piece;
    return text;
  }

  async function beat(winner: string, loser: string, settings = {}, moves = 'e6f4') {
    const table = await site.match(node, settings, [winner, loser]);
    await site.play(node, table, moves);
    await node.matches.surrender(table.matchId, loser);
    return table;
  }

  return { site, member, promoted, nameOf, actsOn, say, newsOf, exportOf, beat };
}
