/** A Swiss of Reversi bots, with two kills in each round: one as it is paired and started, and one in its play. */
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random } from '../../lib/games/random';
import { range } from '../../lib/games/range';
import { reversi, type ReversiView } from '../../lib/games/reversi/game';
import type { Match } from '../../lib/protocol/resources';
import type { Pairing } from '../../lib/protocol/standings';
import type { TournamentBoard } from '../../lib/protocol/tournaments';
import { Client } from '../support/api-client';
import { place } from '../support/transcripts';
import type { Journal } from './journal';
import { Line } from './line';
import { until } from './patience';
import type { Rig } from './rig';
import type { SwissRecord } from './swiss-checks';

export interface SwissPlan {
  bots: number;
  rounds: number;
}

/** The bots play the last third of each game, since it is the tournament that is on trial. */
const OPENING_MOVES = 40;
const ODDS = { surrender: 0.005, withdrawal: 0.02, return: 0.5 };
const ROUND_PATIENCE_MS = 180_000;

function randomOpening(random: Random): string {
  let [state, moves] = [reversi.start(reversi.options.parse({})), ''];
  for (let count = 0; count < OPENING_MOVES; count++) {
    const cell = pick(reversi.view(state, 'spectator').legal, random);
    const played = reversi.play(state, state.turn!, { type: 'place', cell });
    if (!played.ok || played.state.turn === null) return randomOpening(random);
    [state, moves] = [played.state, moves + cell];
  }
  return moves;
}

/** Asks until some node answers. */
async function insist(line: Line, ...request: Parameters<Line['call']>) {
  let reply;
  if (!(await until(async () => (reply = await line.call(...request)) !== null, ROUND_PATIENCE_MS)))
    throw new Error(`Nobody answered ${request[0]} ${request[1]}`);
  return reply as any;
}

async function play(
  { matchId: id, players }: Pairing,
  lines: Map<string, Line>,
  journal: Journal,
  random: Random,
) {
  const [matchId, seats] = [id!, players.map((player) => lines.get(player.id)!)];
  const n: [number, number] = [0, 0];
  let match: Match = (await insist(seats[0]!, 'GET', `/matches/${matchId}`)).match;
  while (match.status === 'playing') {
    const seat = match.toAct[0]!;
    if (!n.includes(0) && random() < ODDS.surrender) {
      await insist(seats[seat]!, 'POST', `/matches/${matchId}/surrender`, {}, ['match-over']);
      journal.surrenders.push({ matchId, seat });
      return;
    }
    const action = place(pick((match.view as ReversiView).legal, random));
    const sent = { matchId, seat, n: n[seat]++, action, isAcknowledged: false };
    journal.sent.push(sent);
    ({ match } = await insist(seats[seat]!, 'POST', `/matches/${matchId}/actions`, { n: sent.n, action }));
    sent.isAcknowledged = true;
    journal.counts.acknowledged++;
  }
}

export async function playSwiss(
  rig: Rig,
  journal: Journal,
  { bots, rounds }: SwissPlan,
  random: Random,
  tell: (line: string) => void,
): Promise<SwissRecord> {
  const site = new Client(rig.urls[0]!);
  const world = { urls: rig.urls, journal, realtime: await site.ok('GET', '/realtime') };
  const users: Client[] = [];
  while (users.length < bots) users.push(await site.register({ bot: true }));
  const lines = new Map(users.map((user) => [user.id, new Line(world, user, random, [], () => undefined)]));
  const [creator] = users as [Client];
  const { tournament } = await creator.ok('POST', '/tournaments', {
    ...{ name: 'Open', format: 'swiss', game: 'reversi', options: { opening: randomOpening(random) } },
    ...{ rounds, restSeconds: 0, startsInMinutes: 60, clock: { initialSeconds: 3600 } },
  });
  const path = `/tournaments/${tournament.id}`;
  const record: SwissRecord = { tournamentId: tournament.id, rounds: [], standings: [], kills: 0 };
  const active = new Set<string>();
  async function setEntry(id: string, isActive: boolean) {
    await insist(lines.get(id)!, isActive ? 'PUT' : 'DELETE', `${path}/entry`);
    active[isActive ? 'add' : 'delete'](id);
  }
  async function boardWhen(
    what: string,
    isSo: (board: TournamentBoard) => boolean,
  ): Promise<TournamentBoard> {
    let board!: TournamentBoard;
    if (
      !(await until(
        async () => isSo((board = await insist(lines.get(creator.id)!, 'GET', path))),
        ROUND_PATIENCE_MS,
      ))
    )
      throw new Error(`The Swiss did not get to ${what}`);
    return board;
  }
  async function killWithin(ms: number) {
    await sleep(random() * ms);
    await rig.kill(random);
    record.kills++;
  }

  // The last one enters late.
  for (const { id } of users.slice(0, -1)) await setEntry(id, true);
  await creator.ok('POST', `${path}/start`);
  for (const round of range(rounds).map((index) => index + 1)) {
    tell(`Round ${round} of a Swiss, with ${active.size} bots`);
    await killWithin(200 + 10 * bots);
    const { playing } = await boardWhen(
      `round ${round}`,
      (board) => board.tournament.round === round && board.playing.length >= Math.floor(active.size / 2),
    );
    record.rounds.push({ playerIds: [...active], matchIds: playing.map(({ matchId }) => matchId!) });

    // One game is kept back, so that the round outlasts the kill and the changes of entry, and the next kill follows its end.
    const [last, ...others] = playing;
    await Promise.all([killWithin(20 * bots), ...others.map((game) => play(game, lines, journal, random))]);
    for (const { id } of round < rounds ? users : []) {
      const isLate = round === 1 && !active.has(id);
      if (isLate || random() < ODDS[active.has(id) ? 'withdrawal' : 'return'])
        await setEntry(id, !active.has(id));
    }
    await play(last!, lines, journal, random);
  }
  const { standings } = await boardWhen('its end', (board) => board.tournament.status === 'finished');
  return { ...record, standings };
}
