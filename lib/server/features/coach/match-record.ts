import type { ReversiView } from '../../../games/reversi/game';
import { lineOfTurns, statesOf, type Line } from '../../../games/reversi/line';
import type { EarlyEnd } from '../../../games/reversi/records/record';
import type { DatedRecord } from '../../../games/reversi/records/write';
import { bySeat, opponent } from '../../../games/seat';
import type { MatchResult } from '../../../match/state';
import { mapResult, refuse, type Result } from '../../../protocol/refusal';
import type { Match } from '../../../protocol/resources';
import type { Matches } from '../../play/matches/matches';

function endingOf(result: MatchResult | null, line: Line): EarlyEnd | undefined {
  if (!result || result.winner === null || result.reason === 'tie') return undefined;
  const loser = opponent(result.winner);
  if (result.reason !== 'score') return { loser, reason: result.reason };
  // The count decides a game with moves left on the board only when the loser has no time to play them.
  return statesOf(line).at(-1)?.turn === null ? undefined : { loser, reason: 'timeout' };
}

/** A match of Reversi as far as it has gone, built from what the viewer may see of it. */
export async function matchRecord(
  matches: Matches,
  id: string,
  userId: string | null,
): Promise<Result<{ match: Match; record: DatedRecord }>> {
  const found = await matches.get(id, userId);
  if (!found.ok) return found;
  const match = found.value;
  if (match.game !== 'reversi') return refuse('not-reversi');

  const { size, moves } = match.view as ReversiView;
  const line = lineOfTurns(size, moves);
  return mapResult(await matches.history(id, userId), ([start]) => ({
    match,
    record: {
      ...line,
      names: bySeat((seat) => match.players[seat].name),
      ending: endingOf(match.result, line),
      day: start?.at.slice(0, 'yyyy-mm-dd'.length),
    },
  }));
}
