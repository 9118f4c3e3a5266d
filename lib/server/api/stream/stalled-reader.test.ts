import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeToNodeResponse } from 'next/dist/server/pipe-readable';
import { expect, it, onTestFinished } from 'vitest';
import { respondWithLines } from '../http/respond';
import { listen } from '../http/listen';
import { dropStalledReader } from './stalled-reader';

it('makes no more of an endless stream than the buffers hold, and drops a reader that has stopped', async () => {
  const made = { kilobytes: 0, isOver: false };
  async function* endless() {
    try {
      for (; ; made.kilobytes++) yield { text: 'x'.repeat(1000) };
    } finally {
      made.isOver = true;
    }
  }
  const server = createServer((request, response) => {
    dropStalledReader(request, response, 200);
    void pipeToNodeResponse(respondWithLines(endless()).body!, response);
  });
  const reader = connect(await listen(server, '127.0.0.1', 0), '127.0.0.1').pause();
  onTestFinished(() => void [reader.destroy(), server.close()]);
  reader.write('GET /api/v1/stream HTTP/1.1\r\nHost: site\r\n\r\n');

  await once(server, 'request');
  await expect.poll(() => made.isOver).toBe(true);
  expect(made.kilobytes).toBeLessThan(16_000);
});
