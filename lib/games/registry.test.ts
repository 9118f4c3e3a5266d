import { describe, expect, it } from 'vitest';
import messages from '../../messages/en.json';
import { MAX_EVENT_BYTES } from '../protocol/limits';
import { opponents } from './opponents';
import { pick } from './random';
import { GAME_NAMES, games } from './registry';
import { SEATS } from './seat';
import { seededRandom } from '../../scripts/seeded-random';

const PLAYOUTS = 30;

function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

describe.each(GAME_NAMES)('a random playout of %s', (name) => {
  const game = games[name];
  const variants = [{}, ...game.samples].map((options) => game.options.parse(options));

  it.each(variants)('keeps the promises of the interface with %j', (options) => {
    for (let seed = 0; seed < PLAYOUTS; seed++) {
      const random = seededRandom(seed);
      const counts = [0, 0];
      const actions: object[] = [];
      // Frozen, so that a `play` that mutates throws.
      let state = freeze(game.start(options));

      while (game.toAct(state).length > 0) {
        expect(game.outcome(state)).toBeNull();
        expect(actions.length).toBeLessThan(5000);
        const seat = pick(game.toAct(state), random);
        const action = opponents[name].act(
          { level: 1, seat, options, view: game.view(state, seat) },
          { random, hasTime: () => true },
        );
        expect(game.action.parse(JSON.parse(JSON.stringify(action)))).toEqual(action);

        // An earlier action is often illegal by now, and its refusal must have words.
        const again = game.play(state, seat, actions.length > 0 ? pick(actions, random) : action);
        if (!again.ok) expect(messages.games[name].rules).toHaveProperty([again.rule]);

        const played = game.play(state, seat, action);
        if (!played.ok) throw new Error(`Seed ${seed}: ${JSON.stringify(action)} breaks ${played.rule}`);
        expect(game.play(state, seat, action)).toEqual(played);
        state = freeze(played.state);
        actions.push(action);

        const view = game.view(state, 'spectator');
        const told = game.viewAction(state, { seat, n: counts[seat]!++, action }, 'spectator');
        expect(JSON.parse(JSON.stringify([view, told]))).toEqual([view, told]);
        expect(JSON.stringify([view, told]).length).toBeLessThan(MAX_EVENT_BYTES - 1024);
        if (!game.secrets) for (const each of SEATS) expect(game.view(state, each)).toEqual(view);
      }
      expect(game.toAct(game.stop(game.start(options)))).toEqual([]);
      expect([0, 1, null]).toContain(game.outcome(state)?.winner);
    }
  });
});
