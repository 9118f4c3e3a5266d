import { describe, expect, it, vi } from 'vitest';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { holdOn } from '../../../../e2e/support/tournaments';
import { userChannel } from '../../../protocol/channels';

const site = new TestSite();
const hold = holdOn.bind(null, site);

describe('a director', () => {
  it('removes whoever wrote in the chat and left, and after the end shuts the chat alone', async () => {
    const { node, id, ids, start, direct } = await hold('swiss', 3);
    const { controls, roster, entries } = node.tournaments;
    const creator = (await direct()).tournament.creator.id;
    const [left, stayed] = ids as [string, string];
    const place = { tournamentId: id };
    value(await node.chat.say(place, left, 'boo'));
    value(await entries.withdraw(id, left));
    value(await roster.remove(id, creator, left));
    expect(await entries.join(id, left)).toMatchObject({ code: 'entrant-removed' });
    expect(await roster.remove(id, creator, await site.member(node))).toMatchObject({
      code: 'entrant-not-found',
    });

    await start();
    value(await controls.end(id, creator));
    const { standings } = await direct();
    value(await roster.remove(id, creator, stayed));
    expect(await node.chat.say(place, stayed, 'boo')).toMatchObject({ code: 'not-entered' });
    expect((await direct()).standings).toEqual(standings);
  });

  it('may be a moderator, who follows the chat, but not one who has entered', async () => {
    const { node, id, ids } = await hold('arena', 1);
    const { roster, entries } = node.tournaments;
    const [moderator, place, heard] = [await site.member(node), { tournamentId: id }, vi.fn()];
    await node.moderators.promote(moderator);
    await node.hub.subscribe(userChannel(moderator), heard);
    value(await node.chat.say(place, ids[0]!, 'hello'));
    expect(String(heard.mock.calls[0]?.[0])).toContain('hello');
    expect(value(await node.chat.read(place, moderator)).messages).toHaveLength(1);
    expect(value(await entries.role(id, moderator))).toMatchObject({ mayChat: true, mayDirect: true });
    value(await entries.join(id, moderator));
    expect(await roster.remove(id, moderator, ids[0]!)).toMatchObject({ code: 'not-the-creator' });
  });
});
