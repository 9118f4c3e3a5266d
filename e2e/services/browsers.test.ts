import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { Client } from '../support/api-client';
import { startFirefox, startOldChromium } from '../support/browsers/puppeteer';
import { Visitor } from '../support/browsers/visitor';
import { startWebKit } from '../support/browsers/webkit';
import { fire, FLEET, placeShips, throwHand } from '../support/fleets';
import { ownStorage } from '../support/own-server';
import { cellsOf, place, WIPE_OUT } from '../support/transcripts';

/** MiniBrowser's toolbar keeps WebKit's window some 450 pixels wide. */
const PHONE = { width: 375, height: 667 };
const STATUS = 'main [role=status]';
const OPEN_MENU = 'header details[open] nav';

const cell = (name: string) => `[data-cell=${name}]`;

async function tryMenuAndDialog(visitor: Visitor) {
  await visitor.visit('/');
  await visitor.seesNo(OPEN_MENU);
  await visitor.click('header summary');
  await visitor.sees(OPEN_MENU, 'Leaderboards');
  await visitor.driver.press('Escape');
  await visitor.seesNo(OPEN_MENU);
  await visitor.driver.press('Enter');
  await visitor.sees(OPEN_MENU);
  await visitor.driver.clickAt(2, 2);
  await visitor.seesNo(OPEN_MENU);

  await visitor.click('button', 'Custom');
  await visitor.sees('dialog[open]', 'Create room');
  await visitor.driver.clickAt(2, 2);
  await visitor.seesNo('dialog[open]');

  await visitor.click('header summary');
  await visitor.click(`${OPEN_MENU} a`, 'Leaderboards');
  await visitor.sees('h1', 'Leaderboards');
  await visitor.seesNo(OPEN_MENU);
}

/** Takes the seat in a program's room, and moves first. Returns how the program acts, once it is its turn. */
async function sitDown(visitor: Visitor, site: Client, settings: object) {
  const host = await site.guest();
  const { room } = await host.ok('POST', '/rooms', { first: 'visitor', ...settings });
  await visitor.visit(`/rooms/${room.id}`);
  await visitor.click('button', 'Take the seat');
  await visitor.click('button', 'I’m ready');
  await expect.poll(async () => (await host.room(room.id)).players[1]?.ready).toBe(true);
  await host.ok('POST', `/rooms/${room.id}/ready`);
  const { matchId } = await host.room(room.id);
  return async (action: object) => {
    await expect.poll(() => host.match(matchId).then(({ toAct, you }) => toAct.includes(you))).toBe(true);
    await host.act(matchId, action);
  };
}

async function playRps(visitor: Visitor, site: Client) {
  const answer = await sitDown(visitor, site, { game: 'rps' });
  await visitor.click('main button', 'Rock');
  await answer(throwHand('scissors'));
  await visitor.sees('main', 'Rock blunts scissors');
}

async function playBattleship(visitor: Visitor, site: Client) {
  const answer = await sitDown(visitor, site, { game: 'battleship' });
  await answer(placeShips(FLEET));

  await visitor.click('button', 'Set sail');
  await visitor.click(cell('j10'));
  // A small cell takes a second tap.
  await visitor.click(`${cell('j10')}[data-armed]`);
  await answer(fire('a1'));
  await visitor.sees(`${cell('j10')}[aria-label*=miss]`);
}

async function playReversi(visitor: Visitor, site: Client) {
  const answer = await sitDown(visitor, site, { game: 'reversi' });
  for (const [index, move] of cellsOf(WIPE_OUT).entries()) {
    await (index % 2 === 0 ? visitor.click(cell(move)) : answer(place(move)));
  }
  await visitor.sees(STATUS, 'You win!');
}

/** The review is the server's work, and the analysis board's scores are a worker's. */
async function askCoach(visitor: Visitor) {
  await visitor.click('main a', 'Review');
  await visitor.sees('main', /\d% accuracy/);
  await visitor.visit('/reversi/analysis?moves=f5');
  await visitor.sees(cell('d6'), /\d/);
}

async function playOffline(visitor: Visitor, stopServer: () => Promise<unknown>) {
  await visitor.visit('/reversi/local');
  await visitor.sees('main', 'Works offline.');
  await stopServer();
  await visitor.open('/reversi/local');
  await visitor.sees('main', 'Works offline.');
  await visitor.click('label', 'Against the computer');
  await visitor.click(cell('f5'));
  await visitor.sees(STATUS, /Computer [\d.]+ played/);
}

it.for([
  ['WebKit', startWebKit, 'function'],
  ['Firefox', startFirefox, 'function'],
  ['Chromium without the newer APIs', startOldChromium, 'undefined'],
] as const)(
  '%s has the menu, each game, the coach and offline play',
  { timeout: 300_000 },
  async ([name, start, newerApis]) => {
    const server = await (await ownStorage()).start();
    const site = new Client(server.url);
    const visitor = new Visitor(await start(PHONE), server.url);
    onTestFinished(async ({ task }) => {
      if (task.result?.state !== 'fail') return;
      fs.mkdirSync('test-results', { recursive: true });
      fs.writeFileSync(`test-results/${name}.png`, await visitor.driver.screenshot(), 'base64');
    });

    await tryMenuAndDialog(visitor);
    const kinds = () => [typeof AbortSignal.any, typeof document.body.showPopover, typeof [].toSorted];
    expect(await visitor.run(kinds)).toEqual([newerApis, newerApis, newerApis]);
    await playRps(visitor, site);
    await playBattleship(visitor, site);
    await playReversi(visitor, site);
    await askCoach(visitor);
    await playOffline(visitor, () => server.stop());
    await visitor.hadNoErrors();
  },
);
