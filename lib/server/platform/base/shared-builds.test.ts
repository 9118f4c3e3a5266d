import { expect, it, vi } from 'vitest';
import { SharedBuilds } from './shared-builds';

function source() {
  const builds = new SharedBuilds<string>(1);
  const state = { text: 'a' };
  const build = vi.fn(async () => state.text);
  return { state, build, read: () => builds.read('key', async () => state.text, build) };
}

it('builds once for each change, however many read at once', async () => {
  const { state, build, read } = source();
  expect([...(await Promise.all([read(), read()])), await read()]).toEqual(['a', 'a', 'a']);
  state.text = 'b';
  expect(await Promise.all([read(), read()])).toEqual(['b', 'b']);
  expect(build).toHaveBeenCalledTimes(2);
});

it('keeps neither a failure nor a change that came during a build and was undone', async () => {
  const { state, build, read } = source();
  build.mockRejectedValueOnce(new Error('Down'));
  await expect(read()).rejects.toThrow('Down');
  build.mockImplementationOnce(async () => (state.text = 'b'));
  await read();
  state.text = 'a';
  expect(await read()).toBe('a');
});
