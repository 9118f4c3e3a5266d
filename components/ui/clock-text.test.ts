import { expect, it } from 'vitest';
import { clockText } from './clock-text';

it.each([
  [0, '0:00.0'],
  [9999, '0:09.9'],
  [10_000, '0:10'],
  [299_999, '4:59'],
  [3_900_000, '1:05:00'],
])('shows %i ms as %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});
