import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { pipeToNodeResponse } from 'next/dist/server/pipe-readable';
import { expect, it, onTestFinished, vi } from 'vitest';
import { STALLED_READER_MS } from '../../../protocol/limits';
import { createLimitedServer } from './limited-server';
import { listen } from './listen';
import { respondWithLines } from './respond';
import { dropStalledReaders } from './stalled-readers';

const MEGABYTE = 2 ** 20;

/** A request whose client reads nothing yet. */
async function ask(server: ReturnType<typeof createServer>, answer: RequestListener) {
  const reader = connect(await listen(server.on('request', answer), '127.0.0.1', 0), '127.0.0.1').pause();
  onTestFinished(() => void [reader.destroy(), server.close()]);
  reader.on('error', () => undefined).write('GET / HTTP/1.1\r\nHost: site\r\nConnection: close\r\n\r\n');
  const [{ socket }, response] = await once(server, 'request');
  return { reader, socket, response };
}

function askWithClock(answer: RequestListener) {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  return ask(createLimitedServer(), answer);
}

it('makes no more of an endless stream than the buffers hold, and drops a reader that has stopped', async () => {
  const made = { kilobytes: 0, isOver: false };
  async function* endless() {
    try {
      for (; ; made.kilobytes++) yield { text: 'x'.repeat(1000) };
    } finally {
      made.isOver = true;
    }
  }
  await ask(
    dropStalledReaders(createServer(), 200),
    (_, response) => void pipeToNodeResponse(respondWithLines(endless()).body!, response),
  );
  await expect.poll(() => made.isOver).toBe(true);
  expect(made.kilobytes).toBeLessThan(16_000);
});

it('keeps a reader for as long as it takes some of one large reply, and then drops it', async () => {
  const { reader, socket } = await askWithClock((_, response) => response.end(Buffer.alloc(200 * MEGABYTE)));
  for (let sip = 1; sip <= 3; sip++) {
    // More than the system's buffers hold, so the server must have sent some.
    while (reader.bytesRead < sip * 45 * MEGABYTE) if (reader.read() === null) await once(reader, 'readable');
    vi.advanceTimersByTime(STALLED_READER_MS * 0.9);
    expect(socket.destroyed).toBe(false);
  }
  vi.advanceTimersByTime(STALLED_READER_MS / 2);
  expect(socket.destroyed).toBe(true);
});

it('leaves a request alone whose answer takes long', async () => {
  const { reader, response } = await askWithClock(() => undefined);
  vi.advanceTimersByTime(10 * STALLED_READER_MS);
  response.end('at last');
  expect(await text(reader)).toMatch(/at last$/);
});
