import { expect, test } from 'vitest';
import { currentState, localGameFrom, undone, type LocalGame } from './local-game';

/** After these, Black has no move, and White plays twice running. */
const TO_A_PASS = 'd3c3b3b2f5a3a1c1';

const against = (seat: 0 | 1, moves: string): LocalGame => ({ size: 8, moves, computer: { seat, level: 2 } });

test('between two people, undo takes back one move', () => {
  expect(undone({ size: 8, moves: 'f5d6' })?.moves).toBe('f5');
  expect(undone({ size: 8, moves: '' })).toBeNull();
});

test('against the computer, undo goes back to the person’s last move, also across a pass', () => {
  expect(undone(against(1, 'f5d6c3'))?.moves).toBe('f5d6');
  expect(undone(against(1, 'f5d6'))?.moves).toBe('');
  expect(undone(against(0, 'f5'))).toBeNull();
  expect(currentState(against(1, TO_A_PASS)).turn).toBe(1);
  expect(undone(against(1, `${TO_A_PASS}e3`))?.moves).toBe('d3c3b3b2f5a3');
  expect(undone(against(0, `${TO_A_PASS}e3`))?.moves).toBe(TO_A_PASS);
});

test('a stored game is read as far as it makes sense', () => {
  expect(localGameFrom(against(1, TO_A_PASS))).toEqual(against(1, TO_A_PASS));
  expect(localGameFrom({ size: 8, moves: 'f5d6a1c3' })).toEqual({ size: 8, moves: 'f5d6' });
  expect(localGameFrom({ size: 8, moves: '', computer: { seat: 1, level: 2.01 } })).toEqual(against(1, ''));
  for (const junk of [
    null,
    7,
    'f5',
    [],
    { size: 9, moves: '' },
    { size: 8 },
    { size: 8, moves: '', computer: 1 },
  ])
    expect(localGameFrom(junk)).toBeNull();
});
