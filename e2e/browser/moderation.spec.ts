import { Client, playMoves, startMatch, uniqueName } from '../support/api-client';
import { THROWN_AWAY } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, clientOf, moderatorOf, visit } from './steps';

test('a report goes from a chat line to a ban with a refund, and everyone is told', async ({
  person,
  site,
}) => {
  const [victim, cheat, desk] = [await person(PHONE), await person(), await person(PHONE)];
  await moderatorOf(desk, site);
  const players: [Client, Client] = [await clientOf(cheat, site.url), await clientOf(victim, site.url)];
  const name = uniqueName('Cheat');
  await players[0].ok('PATCH', '/me', { name });
  const table = await startMatch(site.url, { visibility: 'unlisted' }, players);
  await playMoves(table, THROWN_AWAY.slice(0, 50));
  await players[1].ok('POST', `/matches/${table.matchId}/surrender`);
  await players[0].ok('POST', `/rooms/${table.roomId}/chat`, { text: 'Too <b>easy</b>' });

  await visit(cheat, '/leaderboards');
  await visit(victim, `/rooms/${table.roomId}`);
  await button(victim, /^Chat/).tap();
  await button(victim.getByRole('log'), name).tap();
  await victim.getByRole('radio', { name: 'Report' }).check();
  await button(victim, 'Next').tap();
  await victim.getByRole('radio', { name: 'Cheating' }).check();
  await victim.getByLabel('What happened').fill('Never thinks');
  await button(victim, 'Send report').tap();
  await expect(victim.getByText('Report sent.')).toBeVisible();

  await visit(desk, '/moderation');
  const report = desk.locator('section', { hasText: name });
  await expect(report).toContainText('Too <b>easy</b>');
  await button(report, 'Delete this line').tap();
  await button(desk.getByRole('dialog'), 'Delete').tap();
  await expect(victim.getByRole('log')).not.toContainText('easy');
  await expect(report).toContainText('no longer in the chat');

  await report.getByRole('link', { name: 'Fair play' }).tap();
  await expect(desk.getByRole('row', { name: /^Accuracy \d+%/ })).toBeVisible();
  await button(desk, 'Ban').tap();
  await desk.getByLabel('The reason').fill('An engine played for you');
  await desk.getByRole('switch', { name: 'For cheating' }).check();
  await desk.getByRole('switch', { name: /^Refund/ }).check();
  await button(desk.getByRole('dialog'), 'Ban').tap();
  await expect(desk.getByText('Refunded 1 player. Points: 20.')).toBeVisible();
  await expect(button(desk, 'Lift ban')).toBeVisible();

  await button(victim, /^Notifications/).tap();
  await expect(victim.getByRole('dialog')).toContainText('You got back 20 rating points');
  await expect(victim.getByRole('dialog')).toContainText(`A moderator upheld your report about ${name}`);
  await expect(cheat.getByText('banned. The reason: An engine played for you')).toBeVisible();

  const next = await visit(cheat, '/');
  await desk.goto(`/moderation/players?name=${encodeURIComponent(next)}`);
  await expect(desk.getByRole('listitem')).toContainText(
    `Signed in on a browser that ${name} was banned from`,
  );
});
