import { expect, it } from 'vitest';
import { nameKey, nameSchema } from './name';

it.each([
  ['Éloïse', 'E\u0301LOI\u0308SE'],
  ['Straße', 'STRASSE'],
  ['otter', 'ｏｔｔｅｒ'],
  ['otter', 'ot\u200Bter'],
  ['οδος', 'ΟΔΟΣ'],
])('%s and %s are one name', (a, b) => {
  expect(nameKey(a)).toBe(nameKey(b));
});

it.each([
  ['  Merry \r\n Otter ', 'Merry Otter'],
  ['<b>x</b>', '<b>x</b>'],
  ['黑白棋', '黑白棋'],
  ['🦦', '🦦'],
])('takes %j as %j', (typed, name) => {
  expect(nameSchema.parse(typed)).toBe(name);
});

it.each(['', ' ', '..', '\u3164', 'a\0b', 'a\ud800', 'a\u202Eb', 'x'.repeat(33)])('refuses %j', (typed) => {
  expect(nameSchema.safeParse(typed).success).toBe(false);
});
