import { clientFor, type ConnectionConfig } from '../db/configured-client';
import { DatabaseUnavailable } from '../failures/unavailable';

const BEAT_MS = 1000;
const MISSED_BEATS = 3;

/**
 * Runs a statement each second on a connection of its own, so that a busy pool is not taken for a dead server. It
 * counts beats and not time, so that a pause of this process is not either. Returns the function that stops it.
 */
export function heartbeat(
  config: ConnectionConfig,
  statement: string,
  fail: (cause: unknown) => void,
): () => void {
  let isStopped = false;
  let missed: number | null = null;
  const report = (cause: unknown): void => {
    if (!isStopped) fail(cause);
  };
  const expect = (answer: Promise<unknown>): void => {
    missed = 0;
    answer.then(() => (missed = null), report);
  };

  const client = clientFor(config).on('error', report);
  expect(client.connect());
  const timer = setInterval(() => {
    if (missed === null) expect(client.query(statement));
    else if (++missed >= MISSED_BEATS)
      report(new DatabaseUnavailable(`No answer in ${MISSED_BEATS} seconds`));
  }, BEAT_MS);

  return () => {
    isStopped = true;
    clearInterval(timer);
    // `end` alone would wait for the goodbye of a server that may never say it.
    void client.end();
    client.connection.stream.destroy();
  };
}
