import { expect, it } from 'vitest';
import { smtpServer } from '../../../../e2e/support/own-server';
import { TestSite } from '../../../../e2e/support/test-site';
import { DAY_MS } from '../../../match/durations';
import type { Runtime } from '../../node/wiring/runtime';
import { MailFolder } from './mail-folder';
import { createSend, withDefaults } from './transport';

const site = new TestSite();

async function mailingNodes() {
  const smtp = await smtpServer();
  const send = createSend(
    { smtpUrl: smtp.url, mailFrom: undefined },
    new URL('https://parlor.example.org'),
    new MailFolder(site.dataDir),
  );
  return { smtp, nodes: [await site.node({ send }), await site.node({ send })] as const };
}

const invite = (node: Runtime, address: string) =>
  site.db.$transaction((tx) => node.mailer.invite(tx, address, 'en'));

it('keeps trying for as long as the server is down, and then sends once from two nodes', async () => {
  const { smtp, nodes } = await mailingNodes();
  await smtp.down();
  await invite(nodes[0], 'patient@example.org');
  for (let day = 0; day < 12; day++) {
    await nodes[0].mailer.deliver();
    await nodes[0].mailRetention.clearSent();
    site.time += day < 11 ? DAY_MS : 5 * 60_000;
  }

  await smtp.up();
  for (let round = 0; round < 2; round++) await Promise.all(nodes.map((node) => node.mailer.deliver()));
  expect(smtp.to('patient@example.org')).toMatchObject([{ from: { address: 'parlor@parlor.example.org' } }]);
  await nodes[0].mailRetention.clearSent();
  expect(await site.db.mail.count()).toBe(0);
});

it('gives up on a mailbox that does not exist, and goes on to the next', async () => {
  const { smtp, nodes } = await mailingNodes();
  for (const address of ['nobody@example.org', 'next@example.org']) await invite(nodes[0], address);
  await nodes[0].mailer.deliver();
  expect(smtp.to('next@example.org')).toHaveLength(1);
  expect(await site.db.mail.count({ where: { dueAt: { not: null } } })).toBe(0);
});

it('sends a mail whose node died in mid-attempt', async () => {
  const { smtp, nodes } = await mailingNodes();
  await invite(nodes[0], 'orphan@example.org');
  await new Promise<void>((resolve) => {
    void site.node({ send: () => new Promise(() => resolve()) }).then((dying) => dying.mailer.deliver());
  });

  await nodes[0].mailer.deliver();
  expect(smtp.to('orphan@example.org')).toHaveLength(0);
  site.time += 2 * 60_000;
  await nodes[0].mailer.deliver();
  expect(smtp.to('orphan@example.org')).toHaveLength(1);
});

it('holds no reset link behind a mail that is stuck', async () => {
  const { smtp, nodes } = await mailingNodes();
  const address = 'stuck@example.org';
  await site.db.mailAddress.create({ data: { address, token: 'stuck', confirmed: true } });
  for (const kind of ['wanted', 'reset'] as const) {
    smtp.state.isOverQuota = kind === 'wanted';
    await nodes[0].mailer.post(site.db, { address, kind, locale: 'en', subject: kind, text: '' });
    await nodes[0].mailer.deliver();
  }
  expect(smtp.to(address).map(({ subject }) => subject)).toEqual(['reset']);
  await site.db.mailAddress.delete({ where: { address } });
});

it('sends the next mail at once, though another node found it waiting', async () => {
  const address = 'waiting@example.org';
  await site.db.mailAddress.create({ data: { address, token: 'waiting', confirmed: true } });
  const other = await site.node();
  const sending = await site.node({ send: () => other.mailer.deliver() });
  for (const subject of ['first', 'second'])
    await other.mailer.post(site.db, { address, kind: 'wanted', locale: 'en', subject, text: '' });
  await sending.mailer.deliver();
  await other.mailer.deliver();
  expect(await site.db.mail.count({ where: { address, dueAt: null } })).toBe(2);
});

it('outlasts a spent quota, and keeps one reader’s mail in order', async () => {
  const { smtp, nodes } = await mailingNodes();
  const address = 'orderly@example.org';
  await site.db.mailAddress.create({ data: { address, token: 'token', confirmed: true } });
  for (const subject of ['first', 'second']) {
    smtp.state.isOverQuota = subject === 'first';
    await nodes[0].mailer.post(site.db, { address, kind: 'wanted', locale: 'en', subject, text: '' });
    await nodes[0].mailer.deliver();
  }

  site.time += 2000;
  await nodes[0].mailer.deliver();
  expect(smtp.to(address).map(({ subject }) => subject)).toEqual(['first', 'second']);
});

it('holds up nobody for a recipient who has to wait', async () => {
  const { smtp, nodes } = await mailingNodes();
  for (const address of ['busy@example.org', 'behind@example.org']) await invite(nodes[0], address);
  await nodes[0].mailer.deliver();
  expect(smtp.to('behind@example.org')).toHaveLength(1);
  expect(await site.db.mail.count({ where: { address: 'busy@example.org', dueAt: { not: null } } })).toBe(1);
});

it.each([
  ['smtp://user:password@mail.example.org:587', 'true'],
  ['smtp://user:password@mail.example.org?requireTLS=false', 'false'],
  ['smtp://user:password@127.0.0.1', 'false'],
  ['smtp://mail.example.org', 'false'],
])('for %s, requireTLS is %s', (url, required) => {
  expect(new URL(withDefaults(url)).searchParams.getAll('requireTLS')).toEqual([required]);
});
