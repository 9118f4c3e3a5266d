import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../scripts/seeded-random';
import { ladderOf } from './ladder';
import { opponents } from './opponents';
import { GAME_NAMES, games, type GameName } from './registry';

function winnerOf(name: GameName, levels: number[], seed: number, timeChecks: number) {
  const game = games[name];
  const random = seededRandom(seed);
  const options = game.options.parse({});
  let state = game.start(options);
  for (let [seat] = game.toAct(state); seat !== undefined; [seat] = game.toAct(state)) {
    let left = timeChecks;
    const action = opponents[name].act(
      { level: levels[seat]!, seat, options, view: game.view(state, seat) },
      { random, hasTime: () => left-- > 0 },
    );
    const played = game.play(state, seat, action);
    if (!played.ok) throw new Error(`Seed ${seed}: ${JSON.stringify(action)} breaks ${played.rule}`);
    state = played.state;
  }
  return game.outcome(state)!.winner;
}

describe.each(GAME_NAMES)('the built-in opponent at %s', (name) => {
  it.each(ladderOf(name))('plays legally to the end at level %d, with little time or none', (level) => {
    for (const timeChecks of Number.isInteger(level) ? [0, 100] : [0])
      expect([0, 1, null]).toContain(winnerOf(name, [level, level], 10 * level, timeChecks));
  });
});

it.each(['reversi', 'battleship'] as const)('beats random play at %s at level 3', (name) => {
  const wins = Array.from(
    { length: 20 },
    (_, seed) => winnerOf(name, seed % 2 ? [1, 3] : [3, 1], seed, Infinity) === seed % 2,
  );
  expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(17);
});
