/** Brings a tournament's board up to what pushes have said since it was fetched. Either may be the later. */
import type { Standing, TournamentProgress } from '../protocol/standings';
import type { Tournament, TournamentBoard } from '../protocol/tournaments';
import { ranked } from '../tournament/ranking';
import type { Totals } from '../tournament/scoring';
import { WINS } from '../tournament/tiebreaks';

function gamesOf({ wins, ties, losses }: Omit<Totals, 'scored'>): number {
  return wins + ties + losses;
}

/** Keeps the latest of each. */
export function mergeProgress(
  known: TournamentProgress,
  { totals = [], stage }: TournamentProgress,
): TournamentProgress {
  const byAge = [...(known.totals ?? []), ...totals].sort((a, b) => gamesOf(a) - gamesOf(b));
  return {
    totals: [...new Map(byAge.map((each) => [each.userId, each])).values()],
    stage: stage && stage.round >= (known.stage?.round ?? 0) ? stage : known.stage,
  };
}

function withTotals(board: TournamentBoard, totals: TournamentProgress['totals'] = []): TournamentBoard {
  const { standings, playing } = board;
  const pushed = new Map(totals.map((each) => [each.userId, each]));
  const laterThan = (row: Standing): (typeof totals)[number] | undefined => {
    const each = pushed.get(row.player.id);
    return each && gamesOf(each) > gamesOf(row) ? each : undefined;
  };
  const movedOn = new Set(standings.filter(laterThan).map(({ player }) => player.id));
  if (movedOn.size === 0) return board;
  const field = standings.map((row) => ({
    ...row,
    userId: row.player.id,
    byeRound: null,
    scored: row.discs ?? 0,
    ...laterThan(row),
  }));
  return {
    ...board,
    standings: ranked(field, WINS, new Map()).map((row) => ({
      ...row,
      discs: row.discs === undefined ? undefined : row.scored,
    })),
    playing: playing.filter(({ players }) => !players.some(({ id }) => movedOn.has(id))),
  };
}

function withStage(tournament: Tournament, stage: TournamentProgress['stage']): Tournament {
  const { status, round, nextRoundAt, paused } = tournament;
  if (!stage || status !== 'running' || paused) return tournament;
  return stage.round > round || (stage.round === round && nextRoundAt === null)
    ? { ...tournament, ...stage }
    : tournament;
}

export function withProgress(board: TournamentBoard, { totals, stage }: TournamentProgress): TournamentBoard {
  return { ...withTotals(board, totals), tournament: withStage(board.tournament, stage) };
}
