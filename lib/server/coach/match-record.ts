import type { ReversiView } from '../../games/reversi/game';
import { lineOfTurns } from '../../games/reversi/line';
import type { Ending } from '../../games/reversi/records/record';
import type { DatedRecord } from '../../games/reversi/records/write';
import { bySeat, opponent } from '../../games/seat';
import type { MatchResult } from '../../match/state';
import { mapResult, refuse, type Result } from '../../protocol/refusal';
import type { Match } from '../../protocol/resources';
import type { Runtime } from '../runtime';

function endingOf(result: MatchResult | null): Ending | undefined {
  if (!result || result.winner === null || result.reason === 'score' || result.reason === 'tie')
    return undefined;
  return { loser: opponent(result.winner), reason: result.reason };
}

/** A match of Reversi as far as it has gone, built from what the viewer may see of it. */
export async function matchRecord(
  { matches }: Pick<Runtime, 'matches'>,
  id: string,
  userId: string | null,
): Promise<Result<{ match: Match; record: DatedRecord }>> {
  const found = await matches.get(id, userId);
  if (!found.ok) return found;
  const match = found.value;
  if (match.game !== 'reversi') return refuse('not-reversi');

  const { size, moves } = match.view as ReversiView;
  return mapResult(await matches.history(id, userId), ([start]) => ({
    match,
    record: {
      ...lineOfTurns(size, moves),
      names: bySeat((seat) => match.players[seat].name),
      ending: endingOf(match.result),
      day: start?.at.slice(0, 'yyyy-mm-dd'.length),
    },
  }));
}
