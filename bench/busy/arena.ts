import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { Refetcher } from '../../lib/client/refetcher';
import { MINUTE_MS } from '../../lib/match/durations';
import { tournamentChannel } from '../../lib/protocol/channels';
import type { Tournament, TournamentBoard } from '../../lib/protocol/tournaments';
import { APP_KEY } from '../../lib/server/api/socket/channel-auth';
import { boardGapMs } from '../../lib/tournament/board-gap';
import { inTurns } from '../driver/hall';
import { get, post, send } from '../http';
import { call } from './callers';
import type { Member, Site } from './site';

export const ENTRANTS = 200;
export const GAP_MS = boardGapMs(ENTRANTS, 'pushed');
const ENDING_EVERY_MS = 500;

export interface Arena {
  id: string;
  entrants: Member[];
  /** Ends two of its games a second, so that its board keeps changing, for as long as `work` takes. */
  playDuring<T>(work: () => Promise<T>): Promise<T>;
}

export async function startArena(site: Site): Promise<Arena> {
  const { api, regular } = site;
  const terms = { name: 'Arena', format: 'arena', game: 'reversi', clock: { initialSeconds: 3600 } };
  const { id } = (await post<{ tournament: Tournament }>(`${api}/tournaments`, regular.token, terms))
    .tournament;
  const address = `${api}/tournaments/${id}`;
  const entrants: Member[] = [];
  await inTurns(ENTRANTS, async () => {
    const member = await site.nextMember();
    entrants.push(member);
    await send('PUT', `${address}/entry`, member.token, '{}');
  });
  await post(`${address}/start`, regular.token);
  let playing: TournamentBoard['playing'] = [];
  for (let polls = 0; playing.length < ENTRANTS / 2; polls++) {
    if (polls === 120) throw new Error('The arena has not paired everyone');
    await sleep(250);
    ({ playing } = await get<TournamentBoard>(address, regular.token));
  }

  async function endGame(): Promise<void> {
    const game = playing.pop();
    const loser = entrants.find((member) => member.id === game?.players[0].id);
    if (!game || !loser) throw new Error('The arena has run out of games');
    await post(`${api}/matches/${String(game.matchId)}/surrender`, loser.token);
  }

  return {
    id,
    entrants,
    async playDuring<T>(work: () => Promise<T>): Promise<T> {
      const timer = setInterval(() => void endGame(), ENDING_EVERY_MS);
      return work().finally(() => clearInterval(timer));
    },
  };
}

/**
 * Does what an entrant's open page does, with the browser's own pacing: the board after pushes, and the role and the
 * inbox once a minute. Each starts at another point, as if opened long ago. Returns the function that closes it.
 */
export async function openPage(
  { url, api }: Site,
  arenaId: string,
  { cookie }: Member,
  phase: number,
): Promise<() => void> {
  async function read(path: string): Promise<boolean> {
    const status = await call({ method: 'GET', url: api + path, headers: { cookie } });
    if (status !== 200) throw new Error(`${path}: ${status}`);
    return true;
  }
  const board = `/tournaments/${arenaId}`;
  const refetcher = new Refetcher(
    () => read(board),
    () => GAP_MS,
  );
  const socket = new WebSocket(`${url.replace('http', 'ws')}/app/${APP_KEY}?protocol=7`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel: tournamentChannel(arenaId) } }));
  const timers = [
    setTimeout(() => {
      socket.on('message', () => refetcher.ask());
      refetcher.ask();
    }, phase * GAP_MS),
    setTimeout(
      () => void Promise.all([`${board}/role`, '/notifications', '/challenges'].map(read)),
      phase * MINUTE_MS,
    ),
  ];
  return () => {
    timers.forEach(clearTimeout);
    refetcher.stop();
    socket.terminate();
  };
}
