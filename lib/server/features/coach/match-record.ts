import type { ReversiAction, ReversiView } from '../../../games/reversi/game';
import { lineOfTurns, movesOf, statesOf, type Line } from '../../../games/reversi/line';
import { keptTags } from '../../../games/reversi/records/kept-tags';
import type { EarlyEnd, GameRecord } from '../../../games/reversi/records/record';
import { DRAW } from '../../../games/reversi/records/result';
import { bySeat, opponent } from '../../../games/seat';
import { refills, type ClockSettings, type MatchResult } from '../../../match/state';
import { STARTS_A_TURN } from '../../../match/step';
import type { LiveMatch } from '../../play/match-state/live-match';

/** Where a tournament's match stands in it. */
export interface Billing {
  event: string;
  round: number | null;
}

function endingOf(result: MatchResult | null, isPlayedOut: boolean): EarlyEnd | undefined {
  if (!result || result.winner === null || result.reason === 'tie') return undefined;
  const loser = opponent(result.winner);
  if (result.reason !== 'score') return { loser, reason: result.reason };
  // The count decides a game with moves left on the board only when the loser has no time to play them.
  return isPlayedOut ? undefined : { loser, reason: 'timeout' };
}

/** As PGN has it: seconds and an increment, or one move in so many seconds. */
function timeControlOf(clock: ClockSettings): string {
  const { initialSeconds, incrementSeconds } = clock;
  return refills(clock) ? `1/${initialSeconds}` : `${initialSeconds}+${incrementSeconds}`;
}

/** A cell is played once in a game, so the last action on it is the one that stands. An opening's moves have none. */
function timesOf({ log, settings, startedAt }: LiveMatch, { moves }: Line): GameRecord['spentMs'] {
  const byCell = new Map<string, number>();
  let [turnMs, before] = [0, startedAt];
  for (const step of log) {
    turnMs += settings.clock ? step.spentMs : step.at - before;
    before = step.at;
    if (step.type === 'action') byCell.set((step.action as ReversiAction).cell, turnMs);
    if (STARTS_A_TURN[step.type]) turnMs = 0;
  }
  return byCell.size > 0 ? movesOf(moves).map((move) => byCell.get(move) ?? null) : undefined;
}

/** A match of Reversi as far as it has gone, built from what a spectator may see of it. */
export function matchRecord(match: LiveMatch, billing?: Billing): GameRecord {
  const { id, terms, state, players, settings, opening, ratings, unrated } = match;
  const { size, moves } = terms.game.view(state.position, 'spectator') as ReversiView;
  const line = lineOfTurns(size, moves);
  const isPlayedOut = state.result !== null && statesOf(line).at(-1)?.turn === null;
  const isRated = state.status !== 'aborted' && unrated.includes(null);
  const [date = '', time = ''] = new Date(match.startedAt).toISOString().split(/[T.]/);
  const tags = {
    Event: billing?.event ?? (isRated ? 'Rated game' : 'Casual game'),
    Date: date.replaceAll('-', '.'),
    Round: billing?.round?.toString(),
    Result: state.result?.winner === null && !isPlayedOut ? DRAW : undefined,
    UTCTime: time,
    BlackElo: ratings?.[0]?.before.toString(),
    WhiteElo: ratings?.[1]?.before.toString(),
    TimeControl: settings.clock ? timeControlOf(settings.clock) : undefined,
    GameId: id,
  };
  return {
    ...line,
    ...(opening && { openingMoves: movesOf(opening.moves).length }),
    names: bySeat((seat) => players[seat].name),
    ending: endingOf(state.result, isPlayedOut),
    tags: keptTags(Object.entries(tags)),
    spentMs: timesOf(match, line),
  };
}
