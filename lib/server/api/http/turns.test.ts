import { expect, it } from 'vitest';
import { range } from '../../../games/range';
import { LINES, Turns, type Line } from './turns';

/** All that joins in one go waits behind a first request, since no turn can end before the event loop goes round. */
function rush() {
  const turns = new Turns(() => true);
  const [served, refused]: [string[], string[]] = [[], []];
  let joined = 0;
  function join(address: string, caller: string, { line = 'page' as Line, answer = Promise.resolve() } = {}) {
    joined++;
    turns.join(line, address, caller, {
      serve: () => (served.push(caller), answer),
      refuse: () => refused.push(caller),
    });
  }
  join('first', 'first');
  const settled = () => expect.poll(() => served.length + refused.length).toBe(joined);
  return { join, served, refused, settled };
}

it('starts one request at a time, by turns among addresses and among the callers at one', async () => {
  const { join, served, settled } = rush();
  for (const caller of ['ann', 'ann', 'ann', 'bo']) join('school', caller);
  join('home', 'cy');
  expect(served).toEqual(['first']);
  await settled();
  expect(served).toEqual(['first', 'ann', 'cy', 'bo', 'ann', 'ann']);
});

it.each([
  ['elsewhere', () => 'flood'],
  ['school', () => 'flood'],
  ['elsewhere', (index: number) => `flood ${index}`],
])(
  'lets a class of 300 in past a flood from %s, and refuses the flood at once',
  async (address, callerOf) => {
    const { join, served, refused, settled } = rush();
    for (const index of range(1000)) join(address, callerOf(index));
    expect(refused).toHaveLength(1000 - LINES.page.most);
    for (const index of range(300)) join('school', `pupil ${index}`);
    await settled();
    expect(served.filter((caller) => caller.startsWith('pupil'))).toHaveLength(300);
  },
);

it('goes on past requests that wait for something, however many', async () => {
  const { join, served, settled } = rush();
  for (const line of ['page', 'call'] as const)
    for (const index of range(20))
      join('home', `poll ${index}`, { line, answer: new Promise(() => undefined) });
  await settled();
  expect(served).toHaveLength(41);
});

it('puts calls before pages, without starving pages', async () => {
  const { join, served, settled } = rush();
  join('home', 'page');
  for (const index of range(100)) join('home', `call ${index}`, { line: 'call' });
  await settled();
  expect(served.indexOf('page')).toBe(26);
});

it('starts a move at once, and further ones by turns, without waiting for a page or for each other', async () => {
  const { join, served, settled } = rush();
  const unanswered = { line: 'move' as Line, answer: new Promise<void>(() => undefined) };
  for (const caller of ['bot', 'bot', 'bot', 'bot', 'ann']) join('school', caller, unanswered);
  expect(served).toEqual(['first', 'bot']);
  await settled();
  expect(served).toEqual(['first', 'bot', 'bot', 'ann', 'bot', 'bot']);
});
