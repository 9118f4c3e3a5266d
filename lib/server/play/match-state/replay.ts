import type { MatchState } from '../../../match/state';
import type { Step } from '../../../match/step';
import { REPLAY_PAGE_SIZE } from '../../../protocol/limits';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import type { Progress, Replay } from '../../../protocol/resources';
import { inTurn } from '../../platform/base/slices';
import { openMatch, type LiveMatch } from './live-match';
import { fold } from './load';
import { presentProgress } from '../../../protocol/present';

/** Each position is shown as if the game had ended there, so what the end reveals is in view all along. */
function frameOf(match: LiveMatch): Progress {
  const state = { ...match.state, position: match.terms.game.stop(match.state.position) };
  return presentProgress({ ...match, state }, 'spectator', { now: state.at, outages: [] });
}

/** For each cached match, its state at the start of each page, as far as anyone has asked. */
const bookmarks = new WeakMap<LiveMatch, MatchState[]>();

/** The state at the start of the page that holds `seq`. A late one is reached a page at a time. */
async function bookmarkBefore(match: LiveMatch, seq: number): Promise<MatchState> {
  const marks = bookmarks.get(match) ?? [openMatch(match).state];
  bookmarks.set(match, marks);
  const page = Math.floor(Math.min(seq, match.state.seq) / REPLAY_PAGE_SIZE);
  function addMark(): void {
    const last = marks.at(-1);
    // Another reader may have got there while this one waited.
    if (!last || marks[page]) return;
    const steps = match.log.slice(last.seq, last.seq + REPLAY_PAGE_SIZE + 1);
    marks.push(steps.reduce((state, step) => foldIfNew(match, state, step), last));
  }
  let mark;
  while (!(mark = marks[page])) await inTurn(addMark);
  return mark;
}

function foldIfNew(match: LiveMatch, state: MatchState, step: Step): MatchState {
  return step.type !== 'start' && step.seq > state.seq ? fold(match, state, step) : state;
}

/** A page of a finished match's steps, from `seq` on. */
export async function replay(match: LiveMatch, seq: number): Promise<Result<Replay>> {
  if (match.state.status === 'playing') return refuse('match-running');
  const end = seq + REPLAY_PAGE_SIZE;
  const frames: Progress[] = [];
  let state = await bookmarkBefore(match, seq);
  for (const step of match.log.slice(state.seq, end)) {
    state = foldIfNew(match, state, step);
    const ratings = state.status === 'playing' ? null : match.ratings;
    if (step.seq >= seq) frames.push(frameOf({ ...match, state, ratings }));
  }
  return ok({ frames, next: end < match.log.length ? String(end) : null });
}
