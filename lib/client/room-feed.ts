import type { Match, Room, StepPush } from '../protocol/resources';

const TRAIL_LENGTH = 12;

export interface MatchSnapshot {
  match: Match;
  /** When its clocks were read, by `performance.now()`. Null if it came with the rendered page. */
  readAt: number | null;
}

/** What a browser knows of a room. News may come late, twice or out of order, and never takes it backwards. */
export interface RoomFeed {
  room: Room;
  isClosed: boolean;
  /** The match at its last few steps, oldest first, so that the screen can take them one at a time. */
  trail: readonly MatchSnapshot[];
  /** The latest step of a match that is not loaded yet. */
  early: StepNews | null;
}

interface StepNews {
  type: 'step';
  step: StepPush;
  at: number;
}

export type RoomNews =
  | { type: 'room'; room: Room }
  | { type: 'closed' }
  | { type: 'match'; match: Match; at: number; source: 'reply' | 'push' }
  | StepNews;

export function openFeed(room: Room, match: Match | null): RoomFeed {
  return { room, isClosed: false, trail: match ? [{ match, readAt: null }] : [], early: null };
}

export function latestMatch({ trail }: RoomFeed): Match | null {
  return trail.at(-1)?.match ?? null;
}

function extend({ trail }: RoomFeed, match: Match, readAt: number): MatchSnapshot[] {
  const earlier = trail.filter(
    (snapshot) => snapshot.match.id === match.id && snapshot.match.seq < match.seq,
  );
  return [...earlier, { match, readAt }].slice(-TRAIL_LENGTH);
}

export function hear(feed: RoomFeed, news: RoomNews): RoomFeed {
  switch (news.type) {
    case 'room':
      return news.room.rev > feed.room.rev ? { ...feed, room: news.room } : feed;
    case 'closed':
      return { ...feed, isClosed: true };
    case 'match':
      return hearMatch(feed, news);
    case 'step':
      return hearStep(feed, news);
  }
}

function hearMatch(feed: RoomFeed, { match, at, source }: Extract<RoomNews, { type: 'match' }>): RoomFeed {
  if (match.id !== feed.room.matchId) return feed;
  const latest = latestMatch(feed);
  const known = latest?.id === match.id ? latest.seq : -1;
  // A reply for the step in hand is taken, because its clocks are fresher. A push for that step is a duplicate.
  if (match.seq < known || (match.seq === known && source === 'push')) return feed;

  const next = { ...feed, trail: extend(feed, match, at), early: null };
  return feed.early?.step.matchId === match.id ? hearStep(next, feed.early) : next;
}

function hearStep(feed: RoomFeed, news: StepNews): RoomFeed {
  const { early } = feed;
  const match = latestMatch(feed);
  const { matchId, n, seq } = news.step;
  if (match?.id !== matchId) {
    return early?.step.matchId === matchId && early.step.seq >= seq ? feed : { ...feed, early: news };
  }
  // The room's step has the spectator's view, which would wipe out a seat's secrets.
  if (seq <= match.seq || (match.secrets && match.you !== null)) return feed;

  // The whole push is taken in, so that a field added to `Progress` arrives without a change here.
  const next = { ...match, ...news.step, n: match.you === null ? null : n[match.you] };
  return { ...feed, trail: extend(feed, next, news.at) };
}
