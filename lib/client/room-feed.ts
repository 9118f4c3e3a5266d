import type { Match, Room, StepPush } from '../protocol/resources';

/** What a browser knows of a room. News may come late, twice or out of order, and never takes it backwards. */
export interface RoomFeed {
  room: Room;
  isClosed: boolean;
  match: Match | null;
  /** When the match's clocks were read, by `performance.now()`, which the device's date cannot skew. */
  readAt: number | null;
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
  return { room, isClosed: false, match, readAt: null, early: null };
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
  const known = feed.match?.id === match.id ? feed.match.seq : -1;
  // A reply for the same step has fresher clocks. A push for it is a stale double.
  if (match.seq < known || (match.seq === known && source === 'push')) return feed;

  const next = { ...feed, match, readAt: at, early: null };
  return feed.early?.step.matchId === match.id ? hearStep(next, feed.early) : next;
}

function hearStep(feed: RoomFeed, news: StepNews): RoomFeed {
  const { match, early } = feed;
  const { matchId, n, seq, status, toAct, view, clock, passed, result, ratings } = news.step;
  if (match?.id !== matchId) {
    return early?.step.matchId === matchId && early.step.seq >= seq ? feed : { ...feed, early: news };
  }
  // The room's step has the spectator's view, which would wipe out a seat's secrets.
  if (seq <= match.seq || (match.secrets && match.you !== null)) return feed;

  const progress = { seq, status, toAct, view, clock, passed, result, ratings };
  return {
    ...feed,
    readAt: news.at,
    match: { ...match, ...progress, n: match.you === null ? null : n[match.you] },
  };
}
