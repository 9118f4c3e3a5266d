/**
 * Pairs a round of a Swiss as a matching of least cost. Nobody meets twice and nobody has two byes, because those edges
 * do not exist. Of the pairings that seat everyone, it takes the one that best keeps these rules, each of which
 * outweighs all that follow it:
 *
 * 1. Nobody has one seat over two times more than the other.
 * 2. The bye goes to the lowest player.
 * 3. Scores are near: the sum of the squared gaps is least.
 * 4. Preferences, which are traded against each other: a block is respected, each gets the seat that they are due, and
 *    the top half of a score group meets its bottom half.
 */
import type { Seat } from '../games/seat';
import type { Meeting } from './meeting';

export interface SwissPlayer {
  userId: string;
  points: number;
  /** How many more games they have had in the first seat than in the second. */
  firsts: number;
  lastSeat: Seat | null;
  hasHadBye: boolean;
  opponentIds: readonly string[];
  blockedIds: readonly string[];
}

export interface Round {
  /** The leaders' first. */
  games: Meeting[];
  byeId: string | null;
}

export type Edge = [one: number, other: number, weight: number];

/** Of the matchings with the most edges, the heaviest: each vertex's partner, or -1. */
export type Matcher = (edges: Edge[]) => number[];

const MOST_FIRSTS = 2;

/** What a preference costs when it is not met. A place away from the ideal opponent costs 1. */
const COSTS = { block: 600, seat: 100, mostPlaces: 50 };
const MOST_PREFERENCES = COSTS.block + 3 * COSTS.seat + COSTS.mostPlaces;

interface Seed extends SwissPlayer {
  /** From 0, in the field. */
  place: number;
  /** Half the number of players on the same score. */
  halfGroup: number;
  /** Positive for the second seat and negative for the first, and the larger the more they are due it. */
  due: number;
  met: Set<string>;
  blocked: Set<string>;
}

function seed(player: SwissPlayer, place: number, field: readonly SwissPlayer[]): Seed {
  const alternation = player.lastSeat === null ? 0 : player.lastSeat === 0 ? 1 : -1;
  return {
    ...player,
    place,
    halfGroup: Math.floor(field.filter(({ points }) => points === player.points).length / 2),
    due: 2 * player.firsts + alternation,
    met: new Set(player.opponentIds),
    blocked: new Set(player.blockedIds),
  };
}

/** Where both are equally due, the higher player has their way. In a first round, seats alternate down the field. */
function seated(higher: Seed, lower: Seed): [first: Seed, second: Seed] {
  const lean = higher.due - lower.due || higher.due || (higher.place % 2 === 0 ? -1 : 1);
  return lean < 0 ? [higher, lower] : [lower, higher];
}

function excess(firsts: number): number {
  return Math.max(0, Math.abs(firsts) - MOST_FIRSTS);
}

function preferences(higher: Seed, lower: Seed): number {
  const isBlocked = higher.blocked.has(lower.userId) || lower.blocked.has(higher.userId);
  const denied = higher.due * lower.due > 0 ? Math.min(Math.abs(higher.due), Math.abs(lower.due), 3) : 0;
  // Between groups, the last of the upper one meets the first of the lower.
  const ideal = higher.points === lower.points ? higher.halfGroup : 1;
  const places = Math.min(Math.abs(lower.place - higher.place - ideal), COSTS.mostPlaces);
  return Number(isBlocked) * COSTS.block + denied * COSTS.seat + places;
}

/** The vertex after the last player's is the bye. With 500 players and 15 rounds, weights stay exact, far below 2^53. */
function edgesOf(seeds: readonly Seed[]): Edge[] {
  const games = Math.ceil(seeds.length / 2);
  const scores = seeds.map(({ points }) => points);
  const perGap = games * MOST_PREFERENCES + 1;
  const perByePlace = perGap * (games * (Math.max(...scores) - Math.min(...scores)) ** 2 + 1);
  const perExcess = perByePlace * seeds.length;

  const edges: Edge[] = [];
  for (const higher of seeds) {
    for (const lower of seeds.slice(higher.place + 1)) {
      if (higher.met.has(lower.userId)) continue;
      const [first, second] = seated(higher, lower);
      const cost =
        perExcess * (excess(first.firsts + 1) + excess(second.firsts - 1)) +
        perGap * (higher.points - lower.points) ** 2 +
        preferences(higher, lower);
      edges.push([higher.place, lower.place, perExcess - cost]);
    }
    if (seeds.length % 2 === 1 && !higher.hasHadBye) {
      const cost = perExcess * excess(higher.firsts) + perByePlace * (seeds.length - 1 - higher.place);
      edges.push([higher.place, seeds.length, perExcess - cost]);
    }
  }
  return edges;
}

/** `field` is in the order of the standings. Null if it has no game left, or no pairing that seats everyone. */
export function pairSwiss(field: readonly SwissPlayer[], match: Matcher): Round | null {
  if (field.length < 2) return null;
  const seeds = field.map(seed);
  const partners = match(edgesOf(seeds));
  const round: Round = { games: [], byeId: null };
  for (const player of seeds) {
    const place = partners[player.place] ?? -1;
    if (place === -1) return null;
    const partner = seeds[place];
    if (!partner) round.byeId = player.userId;
    else if (place > player.place) {
      const [first, second] = seated(player, partner);
      round.games.push({ firstId: first.userId, secondId: second.userId });
    }
  }
  return round;
}
