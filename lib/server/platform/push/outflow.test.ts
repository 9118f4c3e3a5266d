import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Outflow } from './outflow';

function reader() {
  const writes: string[] = [];
  const stream = new Writable({
    writev(chunks, done) {
      writes.push(chunks.map(({ chunk }) => String(chunk)).join(''));
      done();
    },
  });
  return { stream, writes };
}

it('serves a player before a crowd, which gets every frame in order and in fewer writes', async () => {
  const outflow = new Outflow();
  const player = reader();
  const crowd = Array.from({ length: 1000 }, reader);

  for (const move of 'abc') {
    for (const { stream } of crowd) outflow.write(stream, Buffer.from(move), false);
    outflow.write(player.stream, Buffer.from(move), true);
    await nextTurn();
  }
  expect([player.writes, crowd.at(-1)!.writes]).toEqual([['a', 'b', 'c'], []]);

  await expect.poll(() => crowd.every(({ writes }) => writes.join('') === 'abc')).toBe(true);
  expect(crowd.at(-1)!.writes).toEqual(['abc']);
});
