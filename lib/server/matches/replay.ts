import { REPLAY_PAGE_SIZE } from '../../protocol/limits';
import { ok, refuse, type Result } from '../../protocol/refusal';
import type { Progress, Replay } from '../../protocol/resources';
import { openMatch, type LiveMatch } from './live-match';
import { fold } from './load';
import { presentProgress } from './present';

/** Each position is shown as if the game had ended there, so what the end reveals is in view all along. */
function frameOf(match: LiveMatch): Progress {
  const state = { ...match.state, position: match.terms.game.stop(match.state.position) };
  return presentProgress({ ...match, state }, 'spectator', { now: state.at, outages: [] });
}

/** A page of a finished match's steps, from `seq` on. */
export function replay(match: LiveMatch, seq: number): Result<Replay> {
  if (match.state.status === 'playing') return refuse('match-running');
  const end = seq + REPLAY_PAGE_SIZE;
  const frames: Progress[] = [];
  let { state } = openMatch(match);
  for (const step of match.log.slice(0, end)) {
    if (step.type !== 'start') state = fold(match, state, step);
    const ratings = state.status === 'playing' ? null : match.ratings;
    if (step.seq >= seq) frames.push(frameOf({ ...match, state, ratings }));
  }
  return ok({ frames, next: end < match.log.length ? String(end) : null });
}
