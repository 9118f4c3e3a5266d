import { expect, it } from 'vitest';
import type { TournamentBoard } from '../protocol/tournaments';
import { mergeProgress, withProgress } from './board-progress';

const totals = (userId: string, wins: number, losses = 0) => ({
  userId,
  active: true,
  wins,
  ties: 0,
  losses,
  scored: 40 * wins,
});
const boardOf = (tournament: object, ...rows: ReturnType<typeof totals>[]) =>
  ({
    tournament: { status: 'running', round: 2, nextRoundAt: null, paused: false, ...tournament },
    playing: rows.map(({ userId }) => ({ players: [{ id: userId }] })),
    standings: rows.map((row, index) => ({
      ...row,
      player: { id: row.userId },
      rank: index + 1,
      discs: row.scored,
    })),
  }) as unknown as TournamentBoard;

it('ranks an arena by the later of what was fetched and what was pushed, in whatever order pushes come', () => {
  const pushes = [
    { totals: [totals('b', 3)] },
    { totals: [totals('a', 1), totals('b', 2), totals('new', 9)] },
  ];
  const { standings, playing } = withProgress(
    boardOf({}, totals('a', 2), totals('b', 1)),
    pushes.reduce(mergeProgress, {}),
  );
  expect(playing).toEqual([{ players: [{ id: 'a' }] }]);
  expect(standings.map(({ player, rank, points, discs }) => [player.id, rank, points, discs].join())).toEqual(
    ['b,1,6,120', 'a,2,4,80'],
  );
});

it('counts a rest down from its push, until the round is past or the tournament is held', () => {
  const shown = (tournament: object) =>
    withProgress(boardOf(tournament), { stage: { round: 2, nextRoundAt: 'soon' } }).tournament.nextRoundAt;
  expect([{}, { round: 1 }, { round: 3 }, { paused: true }, { status: 'finished' }].map(shown)).toEqual([
    'soon',
    'soon',
    null,
    null,
    null,
  ]);
});
