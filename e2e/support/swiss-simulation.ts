/** Plays a Swiss with no server, and judges each round by rules that share no code with the pairing. */
import assert from 'node:assert/strict';
import pairRound from '../../lib/server/platform/threads/pairing-worker';
import type { Round, SwissPlayer } from '../../lib/tournament/swiss-pairing';
import { seededRandom } from '../../scripts/seeded-random';

type Player = SwissPlayer & { opponentIds: string[]; isActive: boolean };

/** Seats past two apart, the bye's height above the bottom, and the squared gaps in score. Each outweighs the next. */
type Faults = [number, number, number];

const MOST_SEARCHED = 12;

const over = (firsts: number) => Math.max(0, Math.abs(firsts) - 2);
const plus = (a: Faults, b: Faults): Faults => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
const order = (a: Faults, b: Faults) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
const ofGame = (a: Player, b: Player): Faults => [
  over(a.firsts + 1) + over(b.firsts - 1),
  0,
  (a.points - b.points) ** 2,
];
const ofBye = (field: Player[], player: Player): Faults => [
  over(player.firsts),
  field.length - 1 - field.indexOf(player),
  0,
];

/** The least faults of any way to seat those who are `left`, or nothing if there is none. */
function search(field: Player[], left: Player[]): Faults[] {
  const [one, ...others] = left;
  if (!one) return [[0, 0, 0]];
  const then = (faults: Faults, rest: Player[]) => search(field, rest).map((more) => plus(faults, more));
  const ways = others
    .filter(({ userId }) => !one.opponentIds.includes(userId))
    .flatMap((other) =>
      then(
        [ofGame(one, other), ofGame(other, one)].sort(order)[0]!,
        others.filter((each) => each !== other),
      ),
    );
  if (left.length % 2 === 1 && !one.hasHadBye) ways.push(...then(ofBye(field, one), others));
  return ways.sort(order).slice(0, 1);
}

/** `pair` may be given to time the pairing. */
export function simulateSwiss(
  size: number,
  mostRounds: number,
  seed: number,
  pair: (field: Player[]) => Round | null = pairRound,
) {
  const random = seededRandom(seed);
  const players = Array.from({ length: size }, (_, index): Player => ({
    ...{ userId: String(index), points: 0, firsts: 0, lastSeat: null, hasHadBye: false },
    ...{ opponentIds: [], blockedIds: random() < 0.1 ? [String(index + 1)] : [] },
    // The rest enter late.
    isActive: index < 4 || random() < 0.95,
  }));
  const seen = { rounds: 0, strainedRounds: 0, raisedByes: 0 };

  while (seen.rounds < mostRounds) {
    const field = players.filter(({ isActive }) => isActive).sort((a, b) => b.points - a.points);
    const round = pair(field);
    const best = field.length <= MOST_SEARCHED ? search(field, field) : null;
    if (!round) {
      assert(field.length < 2 || best?.length === 0, 'It ended with a pairing left');
      break;
    }

    const games = round.games.map(
      ({ firstId, secondId }) => [players[+firstId]!, players[+secondId]!] as const,
    );
    const bye = round.byeId === null ? null : players[+round.byeId]!;
    const ids = (some: Player[]) => some.map(({ userId }) => userId).sort();
    assert.deepEqual(
      ids([...games.flat(), ...(bye ? [bye] : [])]),
      ids(field),
      'Not everyone is seated once',
    );
    assert(!bye?.hasHadBye, 'A second bye');
    assert(
      games.every(([a, b]) => !a.opponentIds.includes(b.userId)),
      'A pair met twice',
    );
    const faults = games.map((game) => ofGame(...game)).reduce(plus, bye ? ofBye(field, bye) : [0, 0, 0]);
    if (best) assert.deepEqual([faults], best, 'There was a better pairing');
    else assertNoBetterExchange(games);
    seen.rounds++;
    seen.strainedRounds += Number(faults[0] > 0);
    seen.raisedByes += Number(bye !== null && bye !== field.findLast(({ hasHadBye }) => !hasHadBye));

    for (const [first, second] of games) {
      // The earlier entry is the stronger.
      const won = random() < 0.08 ? 1 : random() < (+first.userId < +second.userId ? 0.7 : 0.3) ? 2 : 0;
      Object.assign(first, { points: first.points + won, firsts: first.firsts + 1, lastSeat: 0 });
      Object.assign(second, { points: second.points + 2 - won, firsts: second.firsts - 1, lastSeat: 1 });
      first.opponentIds.push(second.userId);
      second.opponentIds.push(first.userId);
    }
    if (bye) Object.assign(bye, { points: bye.points + 2, hasHadBye: true });
    for (const player of players) player.isActive = random() < (player.isActive ? 0.96 : 0.4);
  }
  return seen;
}

/** Where a search would take too long: no two games would be better for changing opponents. */
function assertNoBetterExchange(games: (readonly [Player, Player])[]) {
  for (const [a, b] of games) {
    for (const [c, d] of games) {
      for (const [x, y] of a === c
        ? []
        : ([
            [c, d],
            [d, c],
          ] as const)) {
        if (a.opponentIds.includes(x.userId) || b.opponentIds.includes(y.userId)) continue;
        if (order(plus(ofGame(a, x), ofGame(y, b)), plus(ofGame(a, b), ofGame(c, d))) < 0)
          assert.fail('An exchange of opponents would be better');
      }
    }
  }
}
