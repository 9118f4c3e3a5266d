import type { MatchState } from '../../../match/state';
import { REPLAY_PAGE_SIZE } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Progress, Replay } from '../../../protocol/resources';
import { openMatch, type LiveMatch } from './live-match';
import { fold } from './load';
import { presentProgress } from './present';

/** Each position is shown as if the game had ended there, so what the end reveals is in view all along. */
function frameOf(match: LiveMatch): Progress {
  const state = { ...match.state, position: match.terms.game.stop(match.state.position) };
  return presentProgress({ ...match, state }, 'spectator', { now: state.at, outages: [] });
}

/** For each cached match, its state at the start of each page, as far as anyone has asked. */
const bookmarks = new WeakMap<LiveMatch, MatchState[]>();

/** A page of a finished match's steps, from `seq` on. It folds from the nearest bookmark, and leaves more. */
export function replay(match: LiveMatch, seq: number): Result<Replay> {
  if (match.state.status === 'playing') return refuse('match-running');
  const marks = bookmarks.get(match) ?? [];
  bookmarks.set(match, marks);

  const end = seq + REPLAY_PAGE_SIZE;
  const frames: Progress[] = [];
  let state = marks.findLast((mark) => mark.seq <= seq) ?? openMatch(match).state;
  for (const step of match.log.slice(state.seq, end)) {
    if (step.type !== 'start' && step.seq > state.seq) state = fold(match, state, step);
    if (step.seq === marks.length * REPLAY_PAGE_SIZE) marks.push(state);
    const ratings = state.status === 'playing' ? null : match.ratings;
    if (step.seq >= seq) frames.push(frameOf({ ...match, state, ratings }));
  }
  return ok({ frames, next: end < match.log.length ? String(end) : null });
}
