import { expect, it, vi } from 'vitest';
import { value } from '../../../../e2e/support/test-site';
import { HANDS } from '../../../games/rps/rules';
import { settingsSchema } from '../../../protocol/settings';
import { openMatch } from './live-match';
import { fold } from './load';
import { replay } from './replay';

const STEPS = 1000;

function finishedMatch() {
  const player = (id: string) => ({ id, name: id, kind: 'guest' as const });
  const match = openMatch({
    ...{ id: 'match', roomId: 'room', opening: null, startedAt: 0 },
    settings: settingsSchema.parse({ game: 'rps', options: { rounds: STEPS / 2 } }),
    players: [player('one'), player('other')],
    unrated: [null, null],
  });
  for (let seq = 1; seq <= STEPS; seq++) {
    const action = { type: 'throw', hand: HANDS[((seq * seq) % 7) % 3] };
    const step = { seq, at: seq, spentMs: 0, type: 'action', seat: seq % 2 === 0 ? 1 : 0, action } as const;
    match.state = fold(match, match.state, step);
    match.log.push(step);
  }
  return match;
}

it('gives the same page whichever were asked for before it', async () => {
  const match = finishedMatch();
  for (const seq of [950, 0, 100, 99, 101, 500, 1000, 1001, 5000, 900]) {
    const page = value(await replay(match, seq));
    expect(page).toEqual(value(await replay(finishedMatch(), seq)));
    expect(page.frames.map((frame) => frame.seq)).toEqual(
      match.log.slice(seq, seq + 100).map((step) => step.seq),
    );
  }
});

it('folds each step at most twice for a reader who pages through the whole match', async () => {
  const match = finishedMatch();
  const play = vi.spyOn(match.terms.game, 'play');
  for (let next: string | null = '0'; next !== null;) ({ next } = value(await replay(match, Number(next))));
  expect(play.mock.calls.length).toBeGreaterThanOrEqual(STEPS);
  expect(play.mock.calls.length).toBeLessThanOrEqual(2 * STEPS);
  play.mockRestore();
});
