/** What is kept of play: long matches, many matches, and Reversi records. */
import { REPLAY_PAGE_SIZE } from '../../lib/protocol/limits';
import type { PastMatchPage } from '../../lib/protocol/players';
import { playGame } from '../coach/games';
import { fileOf } from '../coach/files';
import { review } from '../coach/reviews';
import { Hall } from '../driver/hall';
import { newGuest, roomsFor, type ParlorRoom } from '../driver/parlor-room';
import { bySocket } from '../driver/parlor-socket';
import { writeScripts, type Variant } from '../driver/scripts';
import { get, post } from '../http';
import { median } from '../meter';
import { load, medianTime, timeOf, timeToLoad, type Costs, type Site } from './site';

const ROUNDS = 100;
const MATCHES = 20;
const MOVES_TO_REVIEW = 6;

async function seatOne(
  { url }: Site,
  variant: Variant,
  scripts: number,
): Promise<ParlorRoom & { hall: Hall }> {
  const room = await roomsFor(url, variant)();
  const hall = new Hall(writeScripts(variant, scripts));
  await hall.seat(
    bySocket(() => Promise.resolve(room)),
    1,
  );
  return { ...room, hall };
}

export async function longMatch(site: Site): Promise<Costs> {
  const { url, api, scale } = site;
  const steps = ROUNDS * scale * 2;
  const { hall, guests } = await seatOne(site, { game: 'rps', options: { rounds: steps / 2 } }, 1);
  // Both sizes end after the same number of throws, so that the server is as warm for one as for the other.
  await hall.playMoves(ROUNDS * 10 * 2);
  const [{ user, token }] = guests;
  const { matches } = await get<PastMatchPage>(
    `${api}/players/${encodeURIComponent(user.name)}/matches`,
    token,
  );
  const match = `/matches/${String(matches[0]?.id)}`;
  return {
    'The last throws of 100 or 1,000 rounds, ms': median(hall.tally.latencies.slice(-40)),
    'That match’s page, ms': await timeToLoad(url + match),
    'Its history, ms for 100 rounds': (await timeToLoad(`${api}${match}/history`)) / scale,
    'The last page of its replay, ms': await timeToLoad(
      `${api}${match}/replay?cursor=${steps - REPLAY_PAGE_SIZE}`,
    ),
  };
}

export async function exporting(site: Site): Promise<Costs> {
  const matches = MATCHES * site.scale;
  const { hall, guests } = await seatOne(site, { game: 'reversi' }, MATCHES);
  while (hall.tally.matches < matches) await hall.playMoves(10);
  await site.restart();
  await load(`${site.api}/me/export`, (await newGuest(site.url)).token);
  const ms = await timeOf(() => load(`${site.api}/me/export`, guests[0].token));
  const downloadMs = await timeToLoad(`${site.api}/players/${encodeURIComponent(guests[0].user.name)}/games`);
  return {
    'An export of 20 or 200 matches, ms a match': ms / matches,
    'A download of them as PGN, ms a match': downloadMs / matches,
  };
}

export async function coach({ url, api, scale }: Site): Promise<Costs> {
  const { token } = await newGuest(url);
  const opening = (seed: number, count: number): Promise<void> => {
    const { size, moves } = playGame(8, [2, 2], seed).line;
    return review(api, token, { size, moves: moves.slice(0, count * 2) });
  };
  await opening(0, MOVES_TO_REVIEW);
  const count = MOVES_TO_REVIEW * scale;
  const file = Buffer.from(fileOf('ggf', 100_000 * scale)).toString();
  return {
    'A review of 6 or 60 moves, ms a move': (await timeOf(() => opening(1, count))) / count,
    'An import of 100 KB or 1 MB, ms for 100 KB':
      (await medianTime(() => post(`${api}/reversi/import`, null, file))) / scale,
  };
}
