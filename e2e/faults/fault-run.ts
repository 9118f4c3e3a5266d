import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../lib/games/range';
import { GAME_NAMES } from '../../lib/games/registry';
import { openDatabase } from '../../lib/server/platform/storage/database';
import { createLogger } from '../../lib/server/platform/logging/logger';
import { seededRandom } from '../../scripts/seeded-random';
import { Client } from '../support/api-client';
import { Bot } from './bot';
import { findViolations } from './checks';
import { gather, type Evidence } from './evidence';
import { Journal } from './journal';
import { until } from './patience';
import { clusterRig, embeddedRig, type Rig } from './rig';
import { playSwiss, type SwissPlan } from './swiss';
import { swissGames, swissViolations } from './swiss-checks';

export interface Plan {
  seed: number;
  kills: number;
  /** How many other faults, of each kind in turn. One node on the embedded database has none. */
  others: number;
  embedded: boolean;
  /** It is played after the other faults, with kills of its own. */
  swiss: SwissPlan;
}

/** Play must go on by this many actions between two faults. */
const PROGRESS = 60;

/** Each game is played in a room of each kind. */
const ROOMS = [
  {},
  { clock: { initialSeconds: 5, incrementSeconds: 0 }, first: 'last-loser' },
  { ai: 2, clock: { initialSeconds: 60 } },
];

/** Few users share all the rooms, so that one's matches end at the same time on different nodes. */
async function seatBots(urls: string[], journal: Journal, seed: number): Promise<Bot[]> {
  const site = new Client(urls[0]!);
  const world = { urls, journal, realtime: await site.ok('GET', '/realtime') };
  const [spectator, ...users] = await Promise.all([
    site.guest(),
    site.register(),
    site.register(),
    site.register(),
  ]);
  const bots: Bot[] = [];
  for (const game of GAME_NAMES) {
    for (const [kind, settings] of ROOMS.entries()) {
      const [owner, visitor] = [users[kind]!, users[(kind + 1) % users.length]!];
      const { room } = await owner.ok('POST', '/rooms', { game, ...settings });
      if (!settings.ai) await visitor.ok('POST', `/rooms/${room.id}/join`);
      for (const user of [owner, settings.ai ? spectator : visitor]) {
        const name = `bot ${bots.length} (${game})`;
        bots.push(new Bot(name, world, user, room, seededRandom(seed * 100 + bots.length + 1)));
      }
    }
  }
  return bots;
}

async function inflict(
  rig: Rig,
  journal: Journal,
  { seed, kills, others }: Plan,
  tell: (line: string) => void,
) {
  const random = seededRandom(seed * 100);
  const kinds = Object.entries(rig.faults);
  const schedule = [
    ...range(kills).map(() => ['a node is killed', rig.kill] as const),
    ...range(kinds.length && others).map((index) => kinds[index % kinds.length]!),
  ]
    .map((fault) => ({ fault, order: random() }))
    .sort((a, b) => a.order - b.order);

  async function playOn(after: string): Promise<boolean> {
    const goal = journal.counts.acknowledged + PROGRESS;
    const wentOn = await until(() => journal.counts.acknowledged >= goal);
    if (!wentOn) journal.surprises.push(`play did not go on after ${after}`);
    await sleep(random() * 500);
    return wentOn;
  }

  const inflicted: Record<string, number> = {};
  let isPlaying = await playOn('the start');
  for (const [index, { fault }] of schedule.entries()) {
    if (!isPlaying) break;
    const [name, cause] = fault;
    tell(`${index + 1} of ${schedule.length}: ${name}`);
    await cause(random);
    inflicted[name] = (inflicted[name] ?? 0) + 1;
    isPlaying = await playOn(name);
  }
  return inflicted;
}

/** Waits until no bot is in a match, and each has had the time to catch up. Whatever still lags is for the checks. */
async function settle(bots: Bot[], site: Client): Promise<void> {
  for (const bot of bots) bot.isLeaving = true;
  const isSettled = async ({ screen: { room, match } }: Bot) =>
    room.status !== 'playing' &&
    match?.status !== 'playing' &&
    room.matchId === match?.id &&
    (await site.send('GET', `/rooms/${room.id}`)).body.room?.rev === room.rev;
  // A readiness that was on its way may start one more match, so the calm has to last.
  let calm = 0;
  await until(
    async () => (calm = (await Promise.all(bots.map(isSettled))).every(Boolean) ? calm + 1 : 0) >= 5,
  );
}

function summarise({ matches, ledger }: Evidence, { counts, sightings, slowestRefusalMs }: Journal) {
  const endings: Record<string, number> = {};
  const games: Record<string, number> = {};
  for (const { game, status, reason } of matches.values()) {
    games[game] = (games[game] ?? 0) + 1;
    endings[reason ?? status] = (endings[reason ?? status] ?? 0) + 1;
  }
  const steps = [...matches.values()].reduce((sum, match) => sum + match.steps.length, 0);
  const checked = { steps, ratingChanges: ledger.length, positionsShown: sightings.length };
  return { games, endings, ...checked, ...counts, slowestRefusalMs: Math.round(slowestRefusalMs) };
}

/** Bots play while servers fail, and then the database is held against all that they were told. */
export async function faultRun(plan: Plan, tell: (line: string) => void = () => undefined) {
  const journal = new Journal();
  const rig = await (plan.embedded ? embeddedRig : clusterRig)(journal);
  const stopping = new AbortController();
  try {
    const bots = await seatBots(rig.urls, journal, plan.seed);
    const playing = bots.map((bot) =>
      bot.run(stopping.signal).catch((error) => journal.surprises.push(`a bot failed: ${error.stack}`)),
    );
    const faults = await inflict(rig, journal, plan, tell);
    await settle(bots, new Client(rig.urls[0]!));
    stopping.abort();
    await Promise.all(playing);
    journal.screens.push(...bots.map(({ screen }) => screen));

    const swiss = await playSwiss(rig, journal, plan.swiss, seededRandom(plan.seed), tell);

    const database = await openDatabase(await rig.halt(), createLogger('silent'), tell);
    const evidence = await gather(database.db).finally(() => database.close());
    const games = swissGames(evidence, swiss);
    return {
      figures: {
        faults,
        ...summarise(evidence, journal),
        swiss: { players: swiss.standings.length, games: games.length, kills: swiss.kills },
      },
      violations: [
        ...findViolations(evidence, journal),
        ...[...swissViolations(swiss, games)].map((finding) => `swiss: ${finding}`),
      ],
    };
  } finally {
    stopping.abort();
    await rig.remove();
  }
}
