import { expect, it } from 'vitest';
import { MAX_WAITING_POLLS } from '../../../protocol/limits';
import { ok } from '../../../protocol/refusal';
import { LongPolls } from './long-polls';

it.each([true, false])(
  'with limits %s, holds one caller to the limit until a poll ends',
  async (areLimitsOn) => {
    const polls = new LongPolls(areLimitsOn);
    const isLetIn = async (caller: string) => (await polls.hold(caller, async () => ok(null))).ok;
    let fail!: (error: Error) => void;
    const failing = polls.hold('bot', () => new Promise((_, reject) => (fail = reject)));
    for (let i = 1; i < MAX_WAITING_POLLS; i++) void polls.hold('bot', () => new Promise(() => undefined));
    expect([await isLetIn('bot'), await isLetIn('other')]).toEqual([!areLimitsOn, true]);

    fail(new Error('gone'));
    await expect(failing).rejects.toThrow('gone');
    expect(await isLetIn('bot')).toBe(true);
  },
);
