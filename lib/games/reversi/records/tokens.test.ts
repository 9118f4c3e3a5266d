import { expect, it, vi } from 'vitest';
import { Tokens } from './tokens';

it.each([
  ['letters', `${'x'.repeat(9000)}a`, ['word']],
  ['spaces', ' '.repeat(9000), []],
])('looks through a long run of %s after 62 dashes at most twice', (_, run, kinds) => {
  const exec = vi.spyOn(RegExp.prototype, 'exec');
  const tokens = new Tokens('-'.repeat(62) + run);
  const found = [];
  for (let token; (token = tokens.next());) found.push(token.kind);
  const patterns = [...exec.mock.contexts] as RegExp[];
  exec.mockRestore();
  expect(found).toEqual(kinds);
  expect(patterns.filter(({ source }) => source.includes('{63,}')).length).toBeOneOf([1, 2]);
});
