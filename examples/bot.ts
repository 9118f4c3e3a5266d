/** All of a bot but its moves: it queues, takes challenges, and plays every match that it is in, all at once. */
import { Client, Refused, type Event, type Match } from './client';

export interface Strategy<View> {
  game: string;
  choose(match: Match<View>): object | Promise<object>;
}

/** The match ended, or an earlier try got through, or the challenge was withdrawn. */
const HARMLESS = ['match-over', 'wrong-n', 'challenge-not-found', 'room-not-found'];

function describe({ players, result, ratings }: Pick<Match, 'players' | 'result' | 'ratings'>): string {
  const names = players.map(({ name }, seat) => [name, ratings?.[seat]?.after].join(' ').trim());
  const outcome = result && (result.winner === null ? 'a tie' : `${players[result.winner].name} won`);
  return `${names.join(' vs ')}: ${outcome ?? 'aborted'}`;
}

/** Queues until it has finished `games` matches. With 0 it never queues and never stops. */
export async function play<View>(client: Client, strategy: Strategy<View>, games: number): Promise<void> {
  const { game } = strategy;
  const running = new Set<string>();
  let finished = 0;

  async function post(path: string, body?: object): Promise<void> {
    await client.call('POST', path, body).catch((error: unknown) => {
      if (!(error instanceof Refused && HARMLESS.includes(error.code))) throw error;
    });
  }
  async function answer(match: Match<View>): Promise<void> {
    await post(`/matches/${match.id}/actions`, { n: match.n, action: await strategy.choose(match) });
  }
  function end(match: Pick<Match, 'id' | 'players' | 'result' | 'ratings'>): void {
    if (!running.delete(match.id)) return;
    finished++;
    console.log(describe(match));
  }
  async function hear(event: Event<View>): Promise<void> {
    if (event.type === 'state') {
      event.finished.forEach(end);
      running.clear();
      for (const { match } of event.playing) if (match.game === game) running.add(match.id);
    } else if (event.type === 'challenge') {
      const { id, settings } = event.challenge;
      await post(`/challenges/${id}/${settings.game === game ? 'accept' : 'decline'}`);
    } else if ('match' in event && event.match.game === game) {
      if (event.type === 'started') running.add(event.match.id);
      if (event.type === 'turn') void answer(event.match);
      if (event.type === 'ended') {
        end(event.match);
        await post(`/rooms/${event.roomId}/leave`);
      }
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
      'Set PARLOR_TOKEN to a bot’s token, and give the number of games to queue for. See docs/bots.md.',
    );
    process.exit(1);
  }
  console.error(`Waiting for a game of ${strategy.game} at ${PARLOR_URL}…`);
  await play(new Client(PARLOR_URL.replace(/\/$/, ''), PARLOR_TOKEN.trim()), strategy, games);
  process.exit(0);
}

export function pick<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)] as T;
}
