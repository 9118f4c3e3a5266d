import fs from 'node:fs';
import path from 'node:path';
import PostalMime from 'postal-mime';
import { expect, it } from 'vitest';
import { battleshipClient, classicGame, classicUser, HITS, rpsClient, soloClient } from '../support/classic';
import { ownStorage, smtpServer } from '../support/own-server';
import { linkIn } from '../support/smtp';

it('mails confirmed addresses only, and loses nothing to a dead mail server or a restart', async () => {
  const [smtp, { start }] = await Promise.all([smtpServer(), ownStorage()]);
  const server = await start({ SMTP_URL: smtp.url });
  const api = battleshipClient(server.url);
  const name = '<b>黑</b> "x", y@example.org';
  const users = [
    await classicUser(api, 'never@example.org', name),
    await classicUser(api, ' Keen@Example.org'),
  ];
  await classicUser(api, 'never@example.org');
  await expect.poll(() => smtp.to('keen@example.org')).toHaveLength(1);
  await expect.poll(() => smtp.to('never@example.org')).toHaveLength(1);
  // A scanner opens one address's link, and only the other's reader presses the button.
  const scanned = await fetch(linkIn(smtp.to('never@example.org')[0]!, 'confirm'));
  expect(await scanned.text()).toContain('Is this your address?');
  const confirmed = await fetch(`${linkIn(smtp.to('keen@example.org')[0]!, 'confirm')}?page`, {
    method: 'POST',
  });
  expect(confirmed.url).toBe(`${server.url}/mail/confirmed`);

  await smtp.down();
  const game = await (await classicGame(api, users)).placeAll();
  await game.fight(0, 2);
  await expect.poll(() => server.output().stderr).toContain('a mail was not delivered');
  await server.stop();
  await smtp.up();
  await start({ SMTP_URL: smtp.url, PORT: String(server.port) });

  await expect.poll(() => smtp.to('keen@example.org'), { timeout: 60_000 }).toHaveLength(3);
  const mail = smtp.to('keen@example.org').find(({ text }) => text!.includes('fired at 1, 2'))!;
  expect(mail).toMatchObject({
    subject: `Your turn in Battleship against ${name}`,
    recipients: ['keen@example.org'],
  });
  expect(mail.text).toContain('hit your Aircraft Carrier. It is your turn.');
  expect(mail.text).toContain(game.form.watchUrl);
  expect(mail.text).not.toContain(game.key);

  // A scanner opens the link to unsubscribe, and the mail goes on.
  expect(await (await fetch(linkIn(mail, 'unsubscribe'))).text()).toContain('Stop mail from Parlor?');
  await game.fight(2);
  await expect.poll(() => smtp.to('keen@example.org')).toHaveLength(1 + HITS.length);
  expect(smtp.to('keen@example.org').at(-1)!.subject).toMatch(/^Game over: you lost/);
  expect(smtp.to('never@example.org').map(({ subject }) => subject)).toEqual([
    'Confirm your address for Parlor',
  ]);

  const unsubscribe = linkIn(mail, 'unsubscribe');
  expect(mail.headers).toContainEqual(
    expect.objectContaining({ key: 'list-unsubscribe', value: `<${unsubscribe}>` }),
  );
  const oneClick = new URLSearchParams('List-Unsubscribe=One-Click');
  expect((await fetch(unsubscribe, { method: 'POST', body: oneClick, redirect: 'manual' })).status).toBe(200);
  await (await (await classicGame(api, users)).placeAll()).fight(0, 1);
  // The outbox goes in order, so once this arrives anything earlier would have.
  await classicUser(api, 'last@example.org');
  await expect.poll(() => smtp.to('last@example.org')).toHaveLength(1);
  expect(smtp.to('keen@example.org')).toHaveLength(1 + HITS.length);
});

it('keeps all three kinds of game through SIGKILL, writes mail to files, and logs no secret', async () => {
  const { start, scratch } = await ownStorage();
  const server = await start({ LOG_LEVEL: 'debug' });
  const [rps, battleship, solo] = [
    rpsClient(server.url),
    battleshipClient(server.url),
    soloClient(server.url, 'a-solo-name'),
  ];

  const { gameId, playerId } = await rps.ok('POST', '', { name: 'One' });
  await rps.ok('PATCH', `/${gameId}/join`, { name: 'Two' });
  const move = { player: { id: playerId }, move: 'SCISSORS' };
  for (const body of [move, move, JSON.stringify(move).slice(0, -1)])
    await rps.send('PATCH', `/${gameId}/move`, body);
  await rps.send('GET', `/${gameId}/typo`);
  const users = [await classicUser(battleship, 'filed@example.org'), await classicUser(battleship)];
  const game = await (await classicGame(battleshipClient(server.url, users[0]!.token), users)).placeAll();
  await solo.ok('GET', '');
  const { opponentBoard } = await solo.ok('POST', '/attackOpponent', {
    row: 1,
    column: 1,
    playerId: 1,
    opponentId: 2,
  });

  const folder = path.join(scratch.dataDir, 'mail');
  const files = () =>
    fs.existsSync(folder) ? fs.readdirSync(folder).filter((file) => file.endsWith('.eml')) : [];
  await expect.poll(files).toHaveLength(1);
  const mail = await PostalMime.parse(fs.readFileSync(path.join(folder, files()[0]!)));
  expect([mail.to, linkIn(mail, 'confirm')]).toMatchObject([
    [{ address: 'filed@example.org' }],
    expect.stringContaining(server.url),
  ]);

  await server.stop('SIGKILL');
  const { stdout, stderr } = server.output();
  const lines = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({
      api: 'rps',
      method: 'PATCH',
      path: ':id/move',
      status: 409,
      code: 'MULTIPLE_MOVES_PROHIBITED',
    }),
  );
  expect(stdout + stderr).not.toMatch(
    new RegExp(
      [gameId, playerId, game.key, users[0]!.token, 'scissors', 'cruiser', 'a-solo-name', 'filed@'].join('|'),
      'i',
    ),
  );

  await start({ PORT: String(server.port) });
  await rps.ok('PATCH', `/${gameId}/move`, { player: { name: 'Two' }, move: 'PAPER' });
  expect((await rps.ok('GET', `/${gameId}`)).winner).toBe('One');
  expect((await game.move(0, HITS[0]!)).body.hit).toBe(true);
  expect((await solo.ok('GET', '')).opponentBoard).toEqual(opponentBoard);
});
