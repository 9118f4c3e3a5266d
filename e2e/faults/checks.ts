/** What must hold after any run of faults. Each check yields what it finds wrong. */
import { isDeepStrictEqual as same } from 'node:util';
import { bySeat, opponent, SEATS } from '../../lib/games/seat';
import { INITIAL_ELO, rate } from '../../lib/match/elo';
import { hasProfile } from '../../lib/protocol/user';
import { headOf } from '../../lib/server/play/match-state/match-row';
import { presentMatch } from '../../lib/server/play/match-state/present';
import { replay, type Evidence } from './evidence';
import { digestOf, type Journal, type Sighting } from './journal';

type Check = (evidence: Evidence, journal: Journal) => Iterable<string>;

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    groups.set(keyOf(item), group);
    group.push(item);
  }
  return groups;
}

/** Every acknowledged action is in the log, in its place, and the log has nothing that was not sent under that `n`. */
const actions: Check = function* ({ matches }, { sent, surrenders }) {
  const unlogged = new Map(sent.map((each) => [`${each.matchId} seat ${each.seat} n ${each.n}`, each]));
  for (const stored of matches.values()) {
    const { players, settings } = headOf(stored);
    for (const seat of SEATS.filter((each) => hasProfile(players[each]))) {
      const logged = stored.steps.filter((step) => step.type === 'action' && step.seat === seat);
      for (const [n, { action }] of logged.entries()) {
        const key = `${stored.id} seat ${seat} n ${n}`;
        if (!same(unlogged.get(key)?.action, action))
          yield `${key} of ${settings.game} is logged, but was not sent`;
        unlogged.delete(key);
      }
    }
  }
  for (const [key, { isAcknowledged }] of unlogged)
    if (isAcknowledged) yield `${key} was acknowledged, and is lost`;
  for (const { matchId, seat } of surrenders) {
    const last = matches.get(matchId)?.steps.at(-1);
    if (last?.type !== 'surrender' || last.seat !== seat)
      yield `${matchId} has lost the surrender of seat ${seat}`;
  }
};

/** Every log replays, with no gap, to the result that is stored. */
const logs: Check = function* ({ matches, strays }) {
  for (const { matchId, seq } of strays) yield `step ${seq} belongs to ${matchId}, which is no match`;
  for (const stored of matches.values()) {
    const { id, steps, status, winner, reason } = stored;
    const { states } = replay(stored);
    const end = states.at(-1);
    if (!end || states.length < steps.length) yield `${id} does not replay past ${states.length} steps`;
    else if (
      !same([status, winner, reason], [end.status, end.result?.winner ?? null, end.result?.reason ?? null])
    )
      yield `${id} is stored with another result than its log's`;
    else if (states.some(({ toAct }, seq) => !same(toAct, steps[seq]!.toAct)))
      yield `${id} names the wrong seat to act`;
  }
};

/** Each rated seat of a result has one entry, of Elo's size. The entries chain, and the records count the results. */
const ratings: Check = function* ({ matches, ledger, ratings: rows }) {
  const blank = () => ({ elo: INITIAL_ELO, games: 0, wins: 0, losses: 0, ties: 0 });
  const due = new Map<string, ReturnType<typeof blank>>();
  const dueTo = (key: string) => due.get(key) ?? due.set(key, blank()).get(key)!;

  for (const stored of matches.values()) {
    const { id, game, status, winner, ratingChanges } = stored;
    const { players, unrated } = headOf(stored);
    const entries = bySeat((seat) => ratingChanges.find(({ userId }) => userId === players[seat].id));
    for (const seat of SEATS) {
      const isRated = status === 'over' && unrated[seat] === null;
      if (isRated !== (entries[seat] !== undefined))
        yield `${id} has ${isRated ? 'no' : 'an undue'} entry for seat ${seat}`;
      if (status !== 'over' || !hasProfile(players[seat])) continue;
      dueTo(`${players[seat].id} ${game}`)[
        winner === seat ? 'wins' : winner === opponent(seat) ? 'losses' : 'ties'
      ]++;
    }
    if (!entries[0] || !entries[1]) continue;
    const standings = bySeat((seat) => ({ elo: entries[seat]!.before, games: entries[seat]!.number - 1 }));
    const expected = rate(standings, winner as 0 | 1 | null);
    if (SEATS.some((seat) => expected[seat].after !== entries[seat]!.after))
      yield `${id} is not rated by Elo's rule`;
  }

  for (const { userId, game, number, before, after } of ledger) {
    const record = dueTo(`${userId} ${game}`);
    if (number !== ++record.games || before !== record.elo)
      yield `the ledger of ${userId} ${game} breaks at ${number}`;
    record.elo = after;
  }
  const stored = new Map(
    rows.map(({ userId, game, elo, games, wins, losses, ties }) => [
      `${userId} ${game}`,
      { elo, games, wins, losses, ties },
    ]),
  );
  for (const key of new Set([...due.keys(), ...stored.keys()])) {
    if (!same(stored.get(key), due.get(key)))
      yield `the rating or record of ${key} disagrees with the matches`;
  }
};

/** The bots have played on until they could not, so every match has ended and given its room back. */
const stuck: Check = function* ({ matches, rooms }) {
  for (const { id, status, checkAt } of matches.values()) {
    if (status === 'playing') yield `match ${id} never ended`;
    else if (checkAt !== null) yield `match ${id} is over, and still due for the sweep`;
  }
  const played = groupBy([...matches.values()], ({ roomId }) => roomId);
  for (const { id, status, matchId } of rooms) {
    const inOrder = (played.get(id) ?? []).sort((a, b) => Number(a.startedAt) - Number(b.startedAt));
    if (status === 'playing') yield `room ${id} was never released`;
    if (matchId !== (inOrder.at(-1)?.id ?? null)) yield `room ${id} does not show its last match`;
  }
};

/** No client showed a position that the log lacks, none went back, and each ended on the room as it is stored. */
const clients: Check = function* ({ matches, rooms }, { sightings, screens }) {
  const shown = new Map<string, Sighting>();
  for (const sighting of sightings) {
    const { client, matchId, seq } = sighting;
    const before = shown.get(client);
    if (before?.matchId === matchId && before.seq > seq)
      yield `${client} went back to step ${seq} of ${matchId}`;
    shown.set(client, sighting);
  }

  for (const [matchId, seen] of groupBy(sightings, (each) => each.matchId)) {
    const stored = matches.get(matchId);
    const { match, states } = stored ? replay(stored) : { match: null, states: [] };
    const digestAt = ({ seq, you }: Sighting) => {
      const state = states[seq];
      if (!match || !state) return null;
      const changes = bySeat((seat) => {
        const entry = stored!.ratingChanges.find(({ userId }) => userId === match.players[seat].id);
        return entry ? { before: entry.before, after: entry.after } : null;
      });
      const then = {
        ...match,
        state,
        ratings: state.status === 'over' && changes.some(Boolean) ? changes : null,
      };
      return digestOf(
        presentMatch(then, you === null ? null : match.players[you].id, { now: state.at, outages: [] }),
      );
    };
    for (const each of seen)
      if (each.digest !== digestAt(each))
        yield `${each.client} was shown a step ${each.seq} that ${matchId} lacks`;
  }

  for (const { client, room, match } of screens) {
    const stored = rooms.find(({ id }) => id === room.id);
    const last = matches.get(stored?.matchId ?? '');
    if (!same([room.rev, match?.id, match?.seq], [stored?.rev, last?.id, last?.steps.at(-1)?.seq]))
      yield `${client} did not converge`;
  }
};

/** Nobody ran out of time in a blackout, and a turn that spans one was charged for none of it. */
const clocks: Check = function* ({ matches }, { blackouts }) {
  for (const { id, steps } of matches.values()) {
    for (const [index, { seq, type, at, spentMs }] of steps.slice(1).entries()) {
      const [began, ended] = [Number(steps[index]!.at), Number(at)];
      if (
        ['timeout', 'abandon'].includes(type) &&
        blackouts.some(({ from, to }) => from < ended && ended < to)
      )
        yield `step ${seq} of ${id} is a timeout in a blackout`;
      const spanned = blackouts.filter(({ from, to }) => began <= from && to <= ended);
      if (spentMs > spanned.reduce((left, { from, to }) => left - (to - from), ended - began))
        yield `step ${seq} of ${id} was charged for a blackout`;
    }
  }
};

const answers: Check = (_, { surprises }) => surprises;

const CHECKS = { actions, logs, ratings, stuck, clients, clocks, answers };

/** Each line starts with the name of the check that found it. */
export function findViolations(evidence: Evidence, journal: Journal): string[] {
  return Object.entries(CHECKS).flatMap(([name, check]) =>
    [...check(evidence, journal)].map((finding) => `${name}: ${finding}`),
  );
}
