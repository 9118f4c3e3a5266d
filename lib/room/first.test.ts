import { expect, it } from 'vitest';
import { seatPlayers } from './first';

it.each([
  ['owner', 1500, null, ['owner', 'owner']],
  ['visitor', 1500, null, ['visitor', 'visitor']],
  ['random', 1400, 'visitor', ['owner', 'visitor']],
  ['last-loser', 1500, 'visitor', ['visitor', 'visitor']],
  ['last-loser', 1500, 'someone who left', ['owner', 'visitor']],
  ['lower-elo', 1400, null, ['visitor', 'visitor']],
  ['lower-elo', 1500, null, ['owner', 'visitor']],
] as const)('%s, with a visitor rated %i and the last loser %s', (rule, elo, lastLoserId, expected) => {
  const draw = { owner: { id: 'owner', elo: 1500 }, visitor: { id: 'visitor', elo }, lastLoserId };
  expect([0, 0.9].map((chance) => seatPlayers(rule, draw, () => chance)[0].id)).toEqual(expected);
});
