import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { expect, onTestFinished } from 'vitest';
import type { Client } from './api-client';
import { contractOf } from './contract';

/** Reads an account's stream, and checks each line against the OpenAPI document. */
export async function follow(client: Client) {
  const [check, connection] = [await contractOf(client.url), new AbortController()];
  const response = await fetch(`${client.url}/api/v1/stream`, {
    headers: client.credentials,
    signal: connection.signal,
  });
  const events: any[] = [];
  const lines = createInterface({ input: Readable.from(response.body!) }).on('error', () => undefined);
  lines.on('line', (line) => {
    events.push(JSON.parse(line));
    check('GET', '/api/v1/stream', { status: 200, body: events.at(-1) });
  });
  onTestFinished(() => connection.abort());
  const stream = {
    events,
    close: () => connection.abort(),
    ended: new Promise((resolve) => lines.on('close', resolve)),
    /** Waits until exactly these have come, heartbeats aside, and returns the last. */
    async told(types: string) {
      const news = () => events.filter(({ type }) => type !== 'heartbeat');
      await expect
        .poll(() =>
          news()
            .map(({ type }) => type)
            .join(' '),
        )
        .toBe(types);
      return news().at(-1);
    },
  };
  await expect.poll(() => events[0]?.type).toBe('state');
  return stream;
}
