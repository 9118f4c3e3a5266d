/** What a clock is charged for time that its player did not spend thinking. The driver answers at once. */
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../lib/games/sum';
import type { StepPush } from '../../lib/protocol/resources';
import { listen } from '../../lib/server/api/http/listen';
import { Hall } from '../driver/hall';
import { roomsFor } from '../driver/parlor-room';
import { bySocket, dataOf } from '../driver/parlor-socket';
import { writeScripts } from '../driver/scripts';
import type { Site } from './site';

const LOOPBACK = '127.0.0.1';
const ROUND_TRIP_MS = 300;
const STALL_MS = 1500;
const MOVES = 10;

function relayLate(from: Socket, to: Socket): void {
  from
    .on('data', (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP_MS / 2))
    .on('error', () => to.destroy());
}

/** The address of a proxy that delays every byte. */
async function slowLineTo(url: string): Promise<string> {
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: LOOPBACK, port: Number(new URL(url).port), noDelay: true });
    relayLate(client, server);
    relayLate(server, client);
  });
  return `http://${LOOPBACK}:${await listen(proxy.unref(), LOOPBACK, 0)}`;
}

/** What both clocks lose in `work`, at a table whose sockets connect to `line`. */
async function charged({ url }: Site, line: string, work: (hall: Hall) => Promise<unknown>): Promise<number> {
  const open = roomsFor(url, { game: 'reversi' });
  const hall = new Hall(writeScripts({ game: 'reversi' }, 1));
  await hall.seat(
    bySocket(async () => ({ ...(await open()), url: line })),
    1,
  );
  const totals: number[] = [];
  await hall.plays[0]?.table.watch?.((frame) =>
    totals.push(sum((dataOf(frame) as StepPush).clock?.leftMs ?? [], Number)),
  );
  await hall.playMoves(2);
  await work(hall);
  await sleep(ROUND_TRIP_MS);
  return Number(totals[1]) - Number(totals.at(-1));
}

export async function charges(site: Site): Promise<Record<string, number>> {
  const { url, processes } = site;
  const lagging = await charged(site, await slowLineTo(url), (hall) => hall.playMoves(MOVES));
  const stalled = await charged(site, url, (hall) => {
    process.kill(processes.node, 'SIGSTOP');
    return Promise.all([
      hall.playMoves(1),
      sleep(STALL_MS).then(() => process.kill(processes.node, 'SIGCONT')),
    ]);
  });
  return {
    [`Charged for a move with a round trip of ${ROUND_TRIP_MS} ms, ms`]: lagging / MOVES,
    [`Charged for a move during a stall of ${STALL_MS} ms, ms`]: stalled,
  };
}
