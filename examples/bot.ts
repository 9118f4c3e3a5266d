/** All of a bot but its moves: it queues, takes challenges, and plays every match that it is in, all at once. */
import { Client, Refused, type Event, type Match } from './client';

export interface Strategy<View> {
  game: string;
  choose(match: Match<View>): object | Promise<object>;
}

/** Time ran out, or an earlier try got through, or the challenge was withdrawn. */
const HARMLESS = ['match-over', 'not-your-turn', 'wrong-n', 'challenge-not-found', 'room-not-found'];

function describe({ players, result, ratings }: Pick<Match, 'players' | 'result' | 'ratings'>): string {
  const names = players.map(({ name }, seat) => [name, ratings?.[seat]?.after].join(' ').trim());
  const outcome = result && (result.winner === null ? 'a tie' : `${players[result.winner].name} won`);
  return `${names.join(' vs ')}: ${outcome ?? 'aborted'}`;
}

function complain(error: unknown): void {
  console.error(error instanceof Refused ? error.message : error);
}

/** Queues until it has finished `games` matches. With 0 it never queues and never stops. */
export async function play<View>(client: Client, strategy: Strategy<View>, games: number): Promise<void> {
  const { game } = strategy;
  /** The room of each running match. */
  const running = new Map<string, string>();
  let finished = 0;

  async function post(path: string, body?: object): Promise<void> {
    await client.call('POST', path, body).catch((error: unknown) => {
      if (!(error instanceof Refused && HARMLESS.includes(error.code))) throw error;
    });
  }
  async function answer(match: Match<View>): Promise<void> {
    await post(`/matches/${match.id}/actions`, { n: match.n, action: await strategy.choose(match) });
  }
  async function end(match: Pick<Match, 'id' | 'players' | 'result' | 'ratings'>): Promise<void> {
    const roomId = running.get(match.id);
    if (roomId === undefined) return;
    running.delete(match.id);
    finished++;
    console.log(describe(match));
    await post(`/rooms/${roomId}/leave`);
  }
  async function hear(event: Event<View>): Promise<void> {
    if (event.type === 'state') {
      for (const match of event.finished) await end(match);
      running.clear();
      for (const { match, roomId } of event.playing) if (match.game === game) running.set(match.id, roomId);
    } else if (event.type === 'challenge') {
      const { id, settings } = event.challenge;
      await post(`/challenges/${id}/${settings.game === game ? 'accept' : 'decline'}`);
    } else if ('match' in event && event.match.game === game) {
      if (event.type === 'started') running.set(event.match.id, event.roomId);
      // One bad move must not cost the other matches.
      if (event.type === 'turn') answer(event.match).catch(complain);
      if (event.type === 'ended') await end(event.match);
    }
  }

  for await (const event of client.events<View>()) {
    await hear(event);
    if (games === 0 || running.size > 0 || (event.type !== 'state' && event.type !== 'ended')) continue;
    if (finished >= games) break;
    await post('/quick-play', { game });
  }
  await client.call('DELETE', '/quick-play');
}

/** Runs a strategy as a program: `PARLOR_TOKEN=… npx tsx examples/reversi.ts [GAMES]`. */
export async function main<View>(strategy: Strategy<View>): Promise<void> {
  const { PARLOR_URL = 'http://127.0.0.1:3000', PARLOR_TOKEN } = process.env;
  const games = Number(process.argv[2] ?? 1);
  if (!PARLOR_TOKEN || !(games >= 0)) {
    console.error(
      'Set PARLOR_TOKEN to a bot’s token, and give the number of games to queue for. See http://127.0.0.1:3000/docs/bots',
    );
    process.exit(1);
  }
  console.error(`Waiting for a game of ${strategy.game} at ${PARLOR_URL}…`);
  await play(new Client(PARLOR_URL.replace(/\/$/, ''), PARLOR_TOKEN.trim()), strategy, games).catch(
    (error: unknown) => {
      complain(error);
      process.exit(1);
    },
  );
  process.exit(0);
}

export function pick<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)] as T;
}
