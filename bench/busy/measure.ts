import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../lib/games/range';
import type { Room, RoomPage } from '../../lib/protocol/resources';
import { spentOn } from '../driver/cost';
import { Hall } from '../driver/hall';
import { roomsFor } from '../driver/parlor-room';
import { bySocket } from '../driver/parlor-socket';
import { writeScripts } from '../driver/scripts';
import { get } from '../http';
import { mainThreadCpuOf } from '../usage';
import { ENTRANTS, GAP_MS, openPage, startArena, type Arena } from './arena';
import { call } from './callers';
import { charges } from './charges';
import { Crowd } from './crowd';
import { allLoads } from './loads';
import type { Site } from './site';

export const TABLES = 50;
export const MOVES_A_SECOND = 400;
export const ARENA_PAGES = `${ENTRANTS} open arena pages`;
const QUIET_EVERY = 10;
const WARM_UP_CALLS = 3;
const HOME_CALLS = 200;
const SETTLING_MS = 6000;

export interface Plan {
  /** Matches the names of the loads to run. */
  loads: RegExp;
  /** For each load. A page gets twice as long. */
  seconds: number;
}

export interface Sample {
  kind: string;
  name: string;
  latencies: number[];
  statuses: number[];
}

export interface Measured {
  quiet: number[];
  samples: Sample[];
  costs: Record<string, number>;
}

async function latenciesOver(hall: Hall, seconds: number): Promise<number[]> {
  hall.tally.latencies = [];
  await hall.playPaced(seconds, MOVES_A_SECOND);
  return hall.tally.latencies.splice(0);
}

/** With the tables seated but still, so that all the CPU is the page's. */
async function homeCosts({ url, processes }: Site): Promise<Measured['costs']> {
  const load = async (): Promise<void> => {
    for (let calls = 0; calls < HOME_CALLS; calls++) await call({ method: 'GET', url, headers: {} });
  };
  // The renderer's code is still being optimised for the first few hundred.
  for (let round = 0; round < 2; round++) await load();
  const before = mainThreadCpuOf(processes.node);
  const { node, postgres } = await spentOn(processes, load);
  return {
    'The home page, CPU ms of the thread that takes moves':
      (mainThreadCpuOf(processes.node) - before) / 1000 / HOME_CALLS,
    'The home page, CPU ms in all': (node + postgres) / 1000 / HOME_CALLS,
    'The home page, KB of HTML': (await (await fetch(url)).arrayBuffer()).byteLength / 1000,
  };
}

/** The pages' CPU is what they add to that of the same arena with none open, while the tables are still. */
async function arenaPages(site: Site, hall: Hall, arena: Arena, { samples, costs }: Measured): Promise<void> {
  const shares = async (ms: number): Promise<{ all: number; main: number }> => {
    const before = mainThreadCpuOf(site.processes.node);
    const { node, postgres, seconds } = await spentOn(site.processes, () => sleep(ms));
    const main = mainThreadCpuOf(site.processes.node) - before;
    return { all: (node + postgres) / seconds / 10_000, main: main / seconds / 10_000 };
  };
  const closed = await shares(SETTLING_MS);
  const closers = await Promise.all(
    arena.entrants.map((member, index) => openPage(site, arena.id, member, index / ENTRANTS)),
  );
  const latencies = await latenciesOver(hall, SETTLING_MS / 1000);
  const open = await shares(GAP_MS);
  costs[`${ARENA_PAGES}, % of the main thread`] = open.main - closed.main;
  costs[`${ARENA_PAGES}, % of a core with the database`] = open.all - closed.all;
  for (const close of closers) close();
  samples.push({ kind: ARENA_PAGES, name: ARENA_PAGES, latencies, statuses: [] });
}

export async function measure(site: Site, plan: Plan): Promise<Measured> {
  const hall = new Hall(writeScripts({ game: 'reversi' }, 100));
  await hall.seat(bySocket(roomsFor(site.url, { game: 'reversi' })), TABLES);
  await hall.stagger();
  const [room] = (await get<RoomPage>(`${site.api}/rooms?status=playing`, site.regular.token)).rooms as [
    Room,
  ];
  // This ends that room's match.
  await hall.playMoves(130);

  const measured: Measured = {
    quiet: [],
    samples: [],
    costs: plan.loads.test('/') ? await homeCosts(site) : {},
  };
  if (plan.loads.test('Charges')) Object.assign(measured.costs, await charges(site));
  const arena = await startArena(site);
  if (plan.loads.test(ARENA_PAGES)) await arena.playDuring(() => arenaPages(site, hall, arena, measured));

  const loads = await allLoads(site, { room: room.id, finishedMatch: String(room.matchId), arena: arena.id });
  const crowd = new Crowd();
  for (const [index, load] of loads.filter(({ name }) => plan.loads.test(name)).entries()) {
    if (index % QUIET_EVERY === 0) measured.quiet.push(...(await latenciesOver(hall, plan.seconds)));
    const each = await load.prepare();
    // The first calls load and compile the route's code, which happens once in a server's life.
    if (load.kind !== 'Imports') await Promise.all(range(WARM_UP_CALLS).map(() => call(each)));
    let latencies: number[] = [];
    const seconds = load.kind === 'Reads' || load.kind === 'Writes' ? plan.seconds : 2 * plan.seconds;
    const statuses = await crowd.callDuring(
      each,
      load.callers,
      async () => (latencies = await latenciesOver(hall, seconds)),
    );
    measured.samples.push({ kind: load.kind, name: load.name, latencies, statuses });
  }
  crowd.close();
  measured.quiet.push(...(await latenciesOver(hall, 2 * plan.seconds)));
  return measured;
}
