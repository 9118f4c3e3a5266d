/** Works a Swiss of Reversi out again from its matches' logs, with none of the tournament's own code. */
import { isDeepStrictEqual as same } from 'node:util';
import { sum } from '../../lib/games/sum';
import type { Standing } from '../../lib/protocol/standings';
import { replay, type Evidence } from './evidence';

/** What the bots knew of it. */
export interface SwissRecord {
  tournamentId: string;
  rounds: { playerIds: string[]; matchIds: string[] }[];
  standings: (Omit<Standing, 'player'> & { player: { id: string } })[];
  kills: number;
}

export interface SwissGame {
  id: string;
  playerIds: [string, string];
  discs: [number, number];
}

export function swissGames({ matches }: Evidence, { tournamentId }: SwissRecord): SwissGame[] {
  const own = [...matches.values()].filter(({ settings }) => (settings as any).tournamentId === tournamentId);
  return own.map((stored) => {
    const { match, states } = replay(stored);
    const [black, white] = match.terms.game.score(states.at(-1)!.position);
    const whole = stored.reason === 'surrender' ? (stored.winner === 0 ? 64 : 0) : null;
    const first = whole ?? (black === white ? 32 : black > white ? 64 - white : black);
    return { id: stored.id, playerIds: [stored.player0Id, stored.player1Id], discs: [first, 64 - first] };
  });
}

export function* swissViolations({ rounds, standings }: SwissRecord, games: SwissGame[]): Generator<string> {
  if (!same(games.map(({ id }) => id).sort(), rounds.flatMap(({ matchIds }) => matchIds).sort()))
    yield 'the matches that are stored are not those of its rounds';
  if (new Set(games.map(({ playerIds }) => playerIds.toSorted().join())).size < games.length)
    yield 'a pair met twice';

  const byeIds = rounds.flatMap(({ playerIds, matchIds }) =>
    playerIds.filter(
      (id) => !games.some((game) => matchIds.includes(game.id) && game.playerIds.includes(id)),
    ),
  );
  if (byeIds.length !== sum(rounds, ({ playerIds }) => playerIds.length % 2))
    yield 'a round left players out';
  if (new Set(byeIds).size < byeIds.length) yield 'a player had two byes';

  const gamesOf = (id: string) =>
    games.flatMap(({ playerIds, discs }) => {
      const seat = playerIds.indexOf(id);
      return seat === -1 ? [] : { seat, discs: discs[seat]!, otherId: playerIds[1 - seat]! };
    });
  const scoreOf = (id: string) =>
    Number(byeIds.includes(id)) + sum(gamesOf(id), ({ discs }) => (Math.sign(discs - 32) + 1) / 2);
  const stayed = rounds.at(-1)!.playerIds;
  const table = [...new Set(rounds.flatMap(({ playerIds }) => playerIds))].map((id) => {
    const [byes, unplayed] = [Number(byeIds.includes(id)), 32 + 6 * scoreOf(id)];
    const tiebreak =
      byes * unplayed +
      sum(gamesOf(id), ({ discs, otherId }) =>
        stayed.includes(otherId) ? discs + 6 * scoreOf(otherId) : unplayed,
      );
    return { id, byes, points: 2 * scoreOf(id), tiebreak, discs: sum(gamesOf(id), ({ discs }) => discs) };
  });
  const merit = ({ points, tiebreak, discs }: (typeof table)[number]) =>
    points * 1e8 + tiebreak * 1e4 + discs;

  if (standings.length !== table.length)
    yield `${standings.length} are listed, of ${table.length} who took part`;
  for (const row of table) {
    const rank = 1 + table.filter((other) => merit(other) > merit(row)).length;
    const due = { ...row, rank, place: gamesOf(row.id).length > 0 ? rank : null };
    const found = standings.find(({ player }) => player.id === row.id);
    const given = { ...found, id: row.id } as Record<string, unknown>;
    if (Object.entries(due).some(([key, value]) => given[key] !== value))
      yield `the standings have ${JSON.stringify(found)}, and should have ${JSON.stringify(due)}`;
    if (Math.abs(sum(gamesOf(row.id), ({ seat }) => 1 - 2 * seat)) > 2)
      yield `${row.id} had one colour too often`;
  }
}
