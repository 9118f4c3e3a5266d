import { SEATS, type Seat, type Viewer } from '../games/seat';
import { shownClocks } from '../match/clock';
import { WEAK_LAG_MS } from '../match/lag';
import { pausedFor, runningTime, type Outage } from '../match/outage';
import { countdownLeft } from '../match/stalling';
import { takebackAsker, takebackObstacle, type MatchState, type Terms } from '../match/state';
import type { Match, Progress } from './resources';

const ABORTED = ['aborted', 'aborted'] as const;

export interface Moment {
  now: number;
  outages: readonly Outage[];
}

export interface Presentable extends Pick<Match, 'id' | 'settings' | 'players' | 'unrated' | 'ratings'> {
  terms: Terms;
  state: MatchState;
}

function presentTakebacks(state: MatchState): Progress['takebacks'] {
  if (!state.takebacks) return undefined;
  const { answer } = state.takebacks;
  const isOpen = state.status === 'playing' && takebackAsker(state) === null;
  return {
    mayAsk: SEATS.filter((seat) => isOpen && takebackObstacle(state, seat) === null),
    answer: answer?.seq === state.seq ? { asker: answer.asker, outcome: answer.outcome } : null,
  };
}

/** Replies, pushes, pages and duels all show a match through here, and so through its game's `view`. */
export function presentProgress(match: Presentable, viewer: Viewer, { now, outages }: Moment): Progress {
  const { state } = match;
  const leftMs = shownClocks(state, runningTime(outages, state.at, now));
  return {
    seq: state.seq,
    status: state.status,
    toAct: state.toAct,
    view: match.terms.game.view(state.position, viewer),
    clock: leftMs && { leftMs, pausedMs: state.status === 'playing' ? pausedFor(outages, now) : 0 },
    lagging: SEATS.filter((seat) => state.lag[seat].ms >= WEAK_LAG_MS),
    passed: state.passed,
    outOfTime: state.outOfTime,
    takeback: takebackAsker(state),
    takebacks: presentTakebacks(state),
    countdownMs: countdownLeft(state, outages, now),
    result: state.result,
    ratings: match.ratings,
  };
}

export function presentToSeat(match: Presentable, you: Seat | null, moment: Moment): Match {
  const unrated = match.state.status === 'aborted' ? ABORTED : match.unrated;
  return {
    id: match.id,
    game: match.settings.game,
    options: match.terms.options,
    settings: match.settings,
    rated: unrated.includes(null),
    unrated,
    secrets: match.terms.game.secrets,
    players: match.players,
    you,
    n: you === null ? null : match.state.n[you],
    ...presentProgress(match, you ?? 'spectator', moment),
  };
}
