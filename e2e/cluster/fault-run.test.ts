import { expect, it } from 'vitest';
import { GAME_NAMES } from '../../lib/games/registry';
import { faultRun } from '../faults/fault-run';

it('loses nothing while nodes are killed, PostgreSQL and Redis crash, a node is cut off, and pushes go astray', async () => {
  const { figures, violations } = await faultRun({
    seed: 1,
    kills: 2,
    others: 3,
    embedded: false,
    swiss: { bots: 7, rounds: 2 },
  });
  expect(violations).toEqual([]);
  expect(figures.faults).toEqual({
    'a node is killed': 2,
    'PostgreSQL crashes': 1,
    'Redis crashes': 1,
    'a node is cut off from PostgreSQL and Redis': 1,
  });
  expect(figures.swiss).toMatchObject({ players: 7, kills: 4 });
  expect(Object.keys(figures.games).sort()).toEqual([...GAME_NAMES].sort());
  for (const figure of ['ratingChanges', 'retries', 'unavailable', 'dropped', 'doubled', 'delayed'] as const)
    expect(figures[figure], figure).toBeGreaterThan(0);
}, 300_000);
