import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hear, latestMatch, openFeed, type RoomNews } from './room-feed';

const room = (rev: number, matchId: string): any => ({ id: 'r', rev, matchId });
const match = (id: string, seq: number, extra = {}): any => ({
  id,
  seq,
  you: 1,
  n: seq,
  view: { seq },
  ...extra,
});
const step = (matchId: string, seq: number): RoomNews => ({
  type: 'step',
  at: seq,
  step: { matchId, seq, n: [0, seq], view: { seq } } as any,
});
const reply = (found: any, at = 0): RoomNews => ({ type: 'match', match: found, at, source: 'reply' });

it('never goes back, and converges on the last push, however the rest are dropped, doubled and shuffled', () => {
  const seq = fc.integer({ min: 0, max: 20 });
  const news = fc.oneof(
    seq.map((n) => step('m', n)),
    seq.map((n) => reply(match('m', n))),
    seq.map((n) => step('earlier', n + 30)),
    seq.map((n) => reply(match('earlier', n + 30))),
  );
  const property = fc.property(fc.array(news), fc.array(news), (before, after) => {
    let feed = openFeed(room(1, 'm'), match('m', 0));
    for (const each of [...before, step('m', 20), ...after]) {
      const next = hear(feed, each);
      expect(latestMatch(next)!.seq).toBeGreaterThanOrEqual(latestMatch(feed)!.seq);
      feed = next;
    }
    expect(latestMatch(feed)).toMatchObject({ id: 'm', seq: 20, n: 20, view: { seq: 20 } });
  });
  fc.assert(property, { seed: 1 });
});

it('keeps a step that overtakes the loading of its match', () => {
  const news = [
    step('next', 2),
    step('next', 1),
    { type: 'room', room: room(2, 'next') },
    reply(match('next', 0)),
  ];
  const feed = (news as RoomNews[]).reduce(hear, openFeed(room(1, 'm'), match('m', 60)));
  expect(latestMatch(feed)).toMatchObject({ id: 'next', seq: 2 });
});

it('takes in every field of a step, even one that it does not know', () => {
  const pushed: any = { matchId: 'm', seq: 1, n: [0, 1], drawOffer: 0 };
  const feed = hear(openFeed(room(1, 'm'), match('m', 0)), { type: 'step', step: pushed, at: 1 });
  expect(latestMatch(feed)).toMatchObject({ id: 'm', seq: 1, n: 1, drawOffer: 0 });
});

it('ignores an older room', () => {
  const feed = openFeed(room(5, 'm'), null);
  expect(hear(feed, { type: 'room', room: room(4, 'earlier') })).toBe(feed);
});

it('does not let the spectators’ view replace a seat’s secrets', () => {
  const feed = openFeed(room(1, 'm'), match('m', 0, { secrets: true }));
  expect(hear(feed, step('m', 1))).toBe(feed);
});

it('takes fresher clocks from a reply, but not from a doubled push', () => {
  const feed = openFeed(room(1, 'm'), match('m', 3));
  expect(hear(feed, reply(match('m', 3), 900)).trail).toMatchObject([{ readAt: 900 }]);
  expect(hear(feed, { type: 'match', match: match('m', 3), at: 900, source: 'push' })).toBe(feed);
});
