import { presentToSeat, type Moment } from '../../../protocol/present';
import type { Match } from '../../../protocol/resources';
import { seatOf, type LiveMatch } from './live-match';

export function presentMatch(match: LiveMatch, userId: string | null, moment: Moment): Match {
  return presentToSeat(match, seatOf(match, userId), moment);
}
