import { expect, it } from 'vitest';
import { dueSnapshot } from './use-paced';

/** The viewer's `n` at each step. Where it stands still, the opponent acted. */
const trail = (...counts: number[]): any[] => counts.map((n, seq) => ({ match: { id: 'm', seq, n } }));

it.each([
  ['holds the opponent’s answer', trail(0, 1, 1), null, 1],
  ['lets its steps through one at a time', trail(0, 1, 1, 1), { id: 'm', seq: 2 }, 2],
  ['never holds the viewer’s own', trail(0, 0, 1), null, 2],
  ['starts afresh in a rematch', trail(0, 0), { id: 'earlier', seq: 60 }, 0],
])('%s', (_, snapshots, released, seq) => {
  expect(dueSnapshot(snapshots, released)?.match.seq).toBe(seq);
});
