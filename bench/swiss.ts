/** `npm run bench:swiss`: how long a round takes to pair, and how long a move takes meanwhile. See bench/README.md. */
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import WebSocket from 'ws';
import { simulateSwiss } from '../e2e/support/swiss-simulation';
import { tournamentChannel, type Pushes } from '../lib/protocol/channels';
import type { Tournament, TournamentBoard } from '../lib/protocol/tournaments';
import { APP_KEY } from '../lib/server/api/socket/channel-auth';
import pairRound from '../lib/server/platform/threads/pairing-worker';
import { MOST_ROUNDS } from '../lib/tournament/swiss';
import { MOVES_A_SECOND, TABLES } from './busy/measure';
import { withSite, type Site } from './busy/site';
import { Hall, inTurns } from './driver/hall';
import { roomsFor } from './driver/parlor-room';
import { bySocket, dataOf } from './driver/parlor-socket';
import { writeScripts } from './driver/scripts';
import { positive } from './flags';
import { get, post, send } from './http';
import { figure, markdownTable } from './markdown';
import { median, percentile } from './meter';

const PLAYERS = 500;
const REST_SECONDS = 4;

type Phase = 'Nothing' | 'Pairing a round' | 'Starting its games';

function pairingTimes(players: number, rounds: number): string[] {
  const times: number[] = [];
  simulateSwiss(players, rounds, 1, (field) => {
    const from = performance.now();
    const round = pairRound(field);
    times.push(performance.now() - from);
    return round;
  });
  return [String(players), figure(median(times)), figure(Math.max(...times))];
}

/** A Swiss that has yet to start, and the way to end all the games of a round. */
async function openSwiss(site: Site, rounds: number): Promise<{ id: string; endRound(): Promise<void> }> {
  const { api, regular } = site;
  const terms = { name: 'Open', format: 'swiss', game: 'reversi', clock: { initialSeconds: 3600 } };
  const { tournament } = await post<{ tournament: Tournament }>(`${api}/tournaments`, regular.token, {
    ...terms,
    rounds,
    restSeconds: REST_SECONDS,
  });
  const address = `${api}/tournaments/${tournament.id}`;
  const tokens = new Map<string, string>();
  await inTurns(PLAYERS, async () => {
    const { id, token } = await site.nextMember();
    tokens.set(id, token);
    await send('PUT', `${address}/entry`, token, '{}');
  });
  async function endRound(): Promise<void> {
    const { playing } = await get<TournamentBoard>(address, regular.token);
    if (playing.length !== PLAYERS / 2) throw new Error(`Only ${playing.length} games have started`);
    await inTurns(playing.length, async (index) => {
      const { matchId, players = [] } = playing[index] ?? {};
      const seats = players.map(({ id }) => String(tokens.get(id)));
      const match = `${api}/matches/${String(matchId)}`;
      for (const [seat, cell] of ['f5', 'd6'].entries())
        await post(`${match}/actions`, String(seats[seat]), { action: { type: 'place', cell } });
      await post(`${match}/surrender`, String(seats[index % 2]));
    });
  }
  return { id: tournament.id, endRound };
}

async function* pushesOf(socket: WebSocket): AsyncGenerator<Pushes['tournament'], never> {
  for await (const [frame] of on(socket, 'message') as AsyncIterable<[Buffer]>)
    if (frame.includes('"event":"tournament"')) yield dataOf(frame) as Pushes['tournament'];
  throw new Error('The socket has closed');
}

/** The tournament's pushes mark the phases. The first round is left out, because it starts the thread that pairs. */
async function movesBeside(site: Site, rounds: number): Promise<string[][]> {
  const hall = new Hall(writeScripts({ game: 'reversi' }, 100));
  await hall.seat(bySocket(roomsFor(site.url, { game: 'reversi' })), TABLES);
  await hall.stagger();
  const swiss = await openSwiss(site, rounds + 1);
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/app/${APP_KEY}?protocol=7`);
  await once(socket, 'message');
  socket.send(JSON.stringify({ event: 'pusher:subscribe', data: { channel: tournamentChannel(swiss.id) } }));
  const pushes = pushesOf(socket);
  async function nextStage(): Promise<string | null> {
    for (;;) {
      const { stage } = (await pushes.next()).value;
      if (stage) return stage.nextRoundAt;
    }
  }

  const phases = new Map<Phase, { latencies: number[]; ms: number[] }>();
  async function during(phase: Phase, work: Promise<unknown>): Promise<void> {
    const { latencies, ms } = phases.get(phase) ?? { latencies: [], ms: [] };
    const from = performance.now();
    hall.tally.latencies = [];
    await work;
    phases.set(phase, {
      latencies: [...latencies, ...hall.tally.latencies],
      ms: [...ms, performance.now() - from],
    });
  }
  async function round(): Promise<void> {
    await during('Nothing', sleep(Date.parse(String(await nextStage())) - Date.now()));
    await during('Pairing a round', nextStage());
    await during('Starting its games', pushes.next());
  }

  await Promise.all([
    nextStage().then(() => pushes.next()),
    post(`${site.api}/tournaments/${swiss.id}/start`, site.regular.token),
  ]);
  for (let count = 0; count < rounds; count++) {
    await swiss.endRound();
    const state = { isOver: false };
    const measuring = round().finally(() => (state.isOver = true));
    while (!state.isOver) await hall.playPaced(1, MOVES_A_SECOND);
    await measuring;
  }
  socket.terminate();
  const quiet = percentile(phases.get('Nothing')?.latencies ?? [], 0.99);
  return [...phases].map(([phase, { latencies, ms }]) => {
    const p99 = percentile(latencies, 0.99);
    return [
      phase,
      ...[median(ms), latencies.length, percentile(latencies, 0.5), p99, p99 / quiet].map(figure),
    ];
  });
}

const { values: flags } = parseArgs({
  options: { rounds: { type: 'string', default: String(MOST_ROUNDS - 1) } },
});
const rounds = Math.min(positive('rounds', flags.rounds), MOST_ROUNDS - 1);
console.log(
  markdownTable([
    ['Players', 'Pairing, median ms', 'Slowest, ms'],
    ...[50, PLAYERS].map((players) => pairingTimes(players, rounds + 1)),
  ]),
);
const rows = await withSite(process.env.TEST_DATABASE_URL ?? '', undefined, (site) =>
  movesBeside(site, rounds),
);
console.log(
  `\n${markdownTable([['Beside', 'Lasts, ms', 'Moves', 'p50, ms', 'p99, ms', '× quiet'], ...rows])}`,
);
process.exit();
