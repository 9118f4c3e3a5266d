import fs from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { DAY_MS } from '../../lib/match/durations';
import { Client, PASSWORD, uniqueName } from '../support/api-client';
import { cellsOf, place, WIPE_OUT } from '../support/transcripts';
import { expect, PHONE, test } from './fixtures';
import { button, clientOf, visit } from './steps';

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const dialog = (page: Page) => page.getByRole('dialog');

test('an organiser holds a private Swiss, and a guest plays it from the link to the end', async ({
  person,
  site,
}) => {
  const organiser = await person({ ...PHONE, timezoneId: 'Asia/Taipei' });
  const entrant = await person({ ...PHONE, timezoneId: 'Asia/Kolkata' });
  const host = await clientOf(organiser, site.url);
  await host.ok('PUT', '/me/account', { name: uniqueName('Host'), password: PASSWORD });
  const name = `The <b>Tuesday</b> Swiss of the club, with a name past 32 letters`;

  await test.step('the organiser fills in the form', async () => {
    await visit(organiser, '/tournaments');
    await button(organiser, 'New tournament').click();
    await organiser.getByLabel('Name', { exact: true }).fill(name);
    await organiser.getByLabel('Description').fill('Two rounds.\nBring tea.');
    await organiser.getByLabel('Swiss').check();
    await organiser.getByLabel('Rounds', { exact: true }).fill('2');
    await organiser.getByLabel('10m').check();
    await organiser.getByLabel('Minutes each').fill('12.5');
    await organiser.getByLabel('Later').check();
    const day = new Date(Date.now() + 7 * DAY_MS).toISOString().slice(0, 10);
    await organiser.getByLabel('Date and time (Asia/Taipei)').fill(`${day}T19:00`);
    for (const choice of ['Repeat every week', 'Private', 'Admit guests'])
      await organiser.getByLabel(choice).check();
    await button(organiser, 'Create').click();
    await expect(organiser.getByText(/^Starts .*7:00\sPM/)).toBeVisible();
  });
  const path = new URL(organiser.url()).pathname;
  const link = new URL(await organiser.getByLabel('Whoever has this link').inputValue()).pathname;
  const players: Client[] = [];
  const enter = async (player: Client) => {
    await player.ok('POST', '/tournaments/invitations', { key: link.split('/').at(-1) });
    await player.ok('PUT', `${path}/entry`);
    players.push(player);
    return player;
  };
  const playRound = async (games: number) => {
    await expect.poll(async () => (await host.ok('GET', path)).playing).toHaveLength(games);
    for (const { matchId, players: seats } of (await host.ok('GET', path)).playing) {
      for (const [index, cell] of cellsOf(WIPE_OUT).entries())
        await players.find(({ user }) => user.id === seats[index % 2].id)!.act(matchId, place(cell));
    }
  };

  await test.step('a newcomer follows the link, joins and talks', async () => {
    await entrant.goto(link);
    await expect(entrant.getByText(/^Starts .*4:30\sPM/)).toBeVisible();
    await button(entrant, 'Join').dblclick();
    await entrant.getByLabel('Message').fill('Good luck, all');
    await button(entrant, 'Send').click();
    await expect(region(organiser, 'Chat')).toContainText('Good luck, all');
    await expect(button(entrant, 'Withdraw')).toBeVisible();
    const [file] = await Promise.all([
      entrant.waitForEvent('download'),
      entrant.getByText('Add this date to calendar').click(),
    ]);
    expect(await fs.readFile(await file.path(), 'utf8')).toMatch(/DTSTART:\d{8}T110000Z/);
    const guest = await clientOf(entrant, site.url);
    players.push(Object.assign(guest, { user: (await guest.ok('GET', '/me')).user }));
    await entrant.getByRole('link', { name: 'Parlor' }).click();
    await expect(region(entrant, 'Coming up')).toContainText(name);
  });

  await test.step('the entrant is taken to their game, and elsewhere has a button with the clock', async () => {
    while (players.length < 4) await enter(await new Client(site.url).guest());
    await visit(entrant, '/rules/reversi');
    await button(organiser, 'Start now').click();
    await expect(entrant).toHaveURL(/\/rooms\//);
    await expect(button(entrant, 'Surrender')).toBeVisible();
    await entrant.goBack();
    const call = entrant.getByRole('link', { name: /^Your game/ });
    await expect(call.getByRole('timer')).toHaveText(/^1\d:\d\d$/);
    await call.click();
    await playRound(2);
    await expect(entrant.getByText('you are taken to it from any page')).toBeVisible();
    await entrant.getByRole('link', { name: 'Back to the standings' }).click();
    await expect(entrant.getByText(/Round 2 starts in \d:\d\d/)).toBeVisible();
    await expect(call).toHaveCount(0);
  });

  await test.step('between the rounds, players come and go, and the organiser directs', async () => {
    await button(organiser, 'Pause').click();
    await expect(entrant.getByText('Paused: no new game starts')).toBeVisible();
    await button(entrant, 'Withdraw').click();
    await expect(button(entrant, 'Return')).toBeVisible();
    await button(entrant, 'Return').click();
    await expect(button(entrant, 'Withdraw')).toBeVisible();
    const helper = await enter(await new Client(site.url).register());
    await enter(await new Client(site.url).guest());
    const unwanted = await enter(await new Client(site.url).guest());

    await button(organiser, 'Remove a player').click();
    await dialog(organiser).getByRole('combobox').selectOption(unwanted.user.id);
    await button(organiser, 'Remove').click();
    await button(organiser, 'Co-directors').click();
    await organiser.getByLabel('A player’s name').fill(helper.user.name);
    await button(organiser, 'Add').click();
    await expect(button(organiser, `Dismiss: ${helper.user.name}`)).toBeVisible();
    await button(organiser, 'Close').click();

    await button(organiser, /^Correct the result of/)
      .first()
      .click();
    for (const [seat, discs] of ['38', '25'].entries())
      await organiser.getByLabel('Score of').nth(seat).fill(discs);
    await button(organiser, 'Correct').click();
    await expect(dialog(organiser).getByRole('alert')).toContainText('must add up');
    await organiser.getByLabel('Score of').last().fill('26');
    await button(organiser, 'Correct').click();
    await expect(region(entrant, 'Directors’ log')).toContainText('from 64–0 to 38–26');

    await button(organiser, 'Edit').click();
    await organiser.getByLabel('0s', { exact: true }).check();
    await button(organiser, 'Save').click();
    await button(organiser, 'Resume').click();
  });

  await test.step('the last round ends it, and next week’s is there', async () => {
    await expect(entrant).toHaveURL(/\/rooms\//);
    await playRound(3);
    await entrant.getByRole('link', { name: 'Back to the standings' }).click();
    await expect(entrant.getByText(/^Finished · 6 players/)).toBeVisible();
    await organiser.getByRole('link', { name: 'A week later' }).click();
    await expect(organiser.getByText(/^Starts .*7:00\sPM/)).toBeVisible();
    await button(organiser, 'Cancel tournament').click();
    await button(organiser, 'Call it off').click();
    await expect(region(organiser, 'Directors’ log')).toContainText('cancelled it');
    await visit(organiser, '/tournaments?status=cancelled');
    await expect(organiser.getByRole('link', { name })).toBeVisible();
  });
});
