/** What many people do together: queue, talk and compete. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Room } from '../../lib/protocol/resources';
import type { Ticket } from '../../lib/protocol/social';
import type { TournamentBoard, Tournament } from '../../lib/protocol/tournaments';
import { spentOn } from '../driver/cost';
import { inTurns } from '../driver/hall';
import { get, post, send } from '../http';
import { idleCpu } from './lists';
import { medianTime, timeToLoad, type Costs, type Site } from './site';

export const PEOPLE = 20;
const POLL_MS = 250;
const MOST_POLLS = 240;

async function until(isDone: () => Promise<boolean>): Promise<void> {
  for (let polls = 0; !(await isDone()); polls++) {
    if (polls === MOST_POLLS) throw new Error(`Nothing came of ${isDone.toString()}`);
    await sleep(POLL_MS);
  }
}

function everyone({ tokens, scale }: Site, act: (token: string) => Promise<unknown>): Promise<void> {
  return inTurns(PEOPLE * scale, (index) => act(String(tokens[index])));
}

async function cpuEach(site: Site, work: () => Promise<unknown>): Promise<number> {
  const { node, postgres } = await spentOn(site.processes, work);
  return (node + postgres) / 1000 / (PEOPLE * site.scale);
}

export async function pairing(site: Site): Promise<Costs> {
  const address = `${site.api}/quick-play`;
  const isPaired = async (token: string): Promise<boolean> =>
    Boolean((await get<{ ticket: Ticket | null }>(address, token)).ticket?.roomId);
  const cpu = await cpuEach(site, async () => {
    await everyone(site, (token) => post(address, token, { game: 'rps' }));
    await everyone(site, (token) => until(() => isPaired(token)));
  });
  return { 'Quick play for 20 or 200 at once, CPU ms a player': cpu };
}

export async function chat(site: Site): Promise<Costs> {
  const [owner = ''] = site.tokens;
  const { room } = await post<{ room: Room }>(`${site.api}/rooms`, owner, { game: 'reversi' });
  const address = `${site.api}/rooms/${room.id}`;
  return {
    'Entering a room of 20 or 200, CPU ms': await cpuEach(site, () =>
      everyone(site, (token) => post(`${address}/company`, token)),
    ),
    'A line of chat there, ms': await medianTime(() => post(`${address}/chat`, owner, { text: 'Good game' })),
  };
}

export async function tournament(site: Site): Promise<Costs> {
  const { url, api, scale, tokens } = site;
  const [creator = ''] = tokens;
  const terms = { name: 'Arena', format: 'arena', game: 'reversi' };
  const created = await post<{ tournament: Tournament }>(`${api}/tournaments`, creator, terms);
  const path = `/tournaments/${created.tournament.id}`;
  const board = (): Promise<TournamentBoard> => get(api + path, creator);
  const costs: Costs = {};

  costs['Joining an arena of 20 or 200, CPU ms'] = await cpuEach(site, () =>
    everyone(site, (token) => send('PUT', `${api}${path}/entry`, token, '{}')),
  );
  costs['Starting its games, CPU ms a player'] = await cpuEach(site, async () => {
    await post(`${api}${path}/start`, creator);
    await until(async () => (await board()).playing.length === (PEOPLE * scale) / 2);
  });
  costs['Its standings, ms'] = await timeToLoad(api + path);
  costs['Its page, ms'] = await timeToLoad(url + path);
  costs['While its players think, CPU ms a second'] = await idleCpu(site);

  const { playing } = await board();
  costs['Ending and scoring its games, CPU ms a player'] = await cpuEach(site, async () => {
    await inTurns(playing.length, (index) => {
      const game = playing[index];
      return post(
        `${api}/matches/${String(game?.matchId)}/surrender`,
        String(tokens[Number(game?.players[0].id) - 1]),
      );
    });
    await until(async () => (await board()).standings.every(({ wins, losses }) => wins + losses > 0));
  });
  await everyone(site, (token) => send('DELETE', `${api}${path}/entry`, token));
  return costs;
}
