import messages from '../../../messages/en.json';
import type { Seat } from '../../games/seat';
import { matchPath } from '../../protocol/links';
import type { Match } from '../../protocol/resources';
import { printable, signed } from '../base/text';

export type EndedMatch = Pick<Match, 'id' | 'players' | 'result' | 'ratings' | 'unrated'>;

const { outcomes, endings } = messages.player;

/** Such as `Won against Bob. Played out. Rating 1016 (+16). https://…`. */
export function describeEnding(
  { id, players, result, ratings, unrated }: EndedMatch,
  seat: Seat,
  site: string,
): string {
  const rival = printable(players[seat === 0 ? 1 : 0].name);
  if (!result) return `${outcomes.aborted} against ${rival}.`;
  const outcome = result.winner === null ? outcomes.tie : outcomes[result.winner === seat ? 'won' : 'lost'];
  const change = ratings?.[seat];
  const stakes = change
    ? `Rating ${change.after} (${signed(change.after - change.before)})`
    : messages.unrated.short[unrated[seat] ?? 'casual'];
  return `${outcome} against ${rival}. ${endings[result.reason]}. ${stakes}. ${site}${matchPath(id)}`;
}
