import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PASSWORD } from '../../../../e2e/support/api-client';
import { TestSite, value } from '../../../../e2e/support/test-site';
import { DAY_MS } from '../../../match/durations';
import { MailFolder } from './mail-folder';
import { createSend } from './transport';

const site = new TestSite();

async function mailingNode() {
  const send = createSend(
    { smtpUrl: undefined, mailFrom: undefined },
    new URL('https://parlor.example.org'),
    new MailFolder(site.dataDir),
  );
  const node = await site.node({ send });
  const folder = path.join(site.dataDir, 'mail');
  const filesWith = (text: string) =>
    fs.readdirSync(folder).filter((name) => fs.readFileSync(path.join(folder, name), 'utf8').includes(text));
  async function member(email: string) {
    const id = await site.member(node, { email });
    await node.mailer.deliver();
    return id;
  }
  return { node, folder, filesWith, member };
}

it('erases the files of an address when its account goes or takes another, unless someone else has it', async () => {
  const { node, filesWith, member } = await mailingNode();
  const long = `${'long'.repeat(15)}@example.org`;
  const [leaver, mover, sharer] = [
    await member('leaver@example.org'),
    await member('mover@example.org'),
    await member(long),
  ];
  await member(long);
  await member('two..dots@example.org');
  expect([filesWith('leaver@').length, filesWith('mover@').length]).toEqual([1, 1]);

  for (const id of [leaver, sharer]) value(await node.accounts.closing.delete(id, PASSWORD));
  value(await node.accounts.emails.change(mover, { email: null, password: PASSWORD }));
  expect(['leaver@', 'mover@', long, 'two..dots'].map((text) => filesWith(text).length)).toEqual([
    0, 0, 2, 1,
  ]);
});

it('sends nothing more to the address of a deleted account, and keeps no trace of it after a day', async () => {
  const { node, filesWith } = await mailingNode();
  const address = 'brief@example.org';
  value(await node.accounts.closing.delete(await site.member(node, { email: address }), PASSWORD));
  await node.mailer.deliver();
  expect(filesWith(address)).toEqual([]);
  await site.leap(DAY_MS + 1, node);
  await node.mailRetention.clearSent();
  expect(await site.db.mailAddress.count({ where: { address } })).toBe(0);
});

it('keeps a file for a week, and leaves alone those that are not its own', async () => {
  const { node, folder, filesWith, member } = await mailingNode();
  await member('week@example.org');
  fs.writeFileSync(path.join(folder, 'notes.eml'), 'week@example.org');
  const after = async (ms: number) => {
    await site.leap(ms, node);
    await node.mailRetention.clearSent();
    return filesWith('week@').length;
  };
  expect([await after(7 * DAY_MS), await after(1)]).toEqual([2, 1]);
});
