import type { Viewer } from '../../../games/seat';
import { stepViewer, type HistoryEntry } from '../../../match/history';
import { mapSlices } from '../../platform/base/slices';
import type { LiveMatch } from './live-match';
import { STEPS_AT_ONCE } from './load';

/** The log as it is at the call. Steps that come while a long one is being shown are left out. */
export function historyOf(
  { terms, state, log }: Pick<LiveMatch, 'terms' | 'state' | 'log'>,
  viewer: Viewer,
): Promise<HistoryEntry[]> {
  const view = stepViewer(terms.game, state.position, viewer);
  return mapSlices([...log], (steps) => steps.map(view), STEPS_AT_ONCE);
}
