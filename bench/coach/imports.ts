import { NOTATIONS, writeRecord, type Notation } from '../../lib/games/reversi/records/write';
import type { Launched } from '../../scripts/launch';
import { post } from '../http';
import { percentile } from '../meter';
import { costOf, mean, type Cost } from './cost';
import { playGame } from './games';

const SMALL_BYTES = 100_000;
const TIMES = 10;
const ROUNDS = 15;

/** About 100 KB of different random games. */
export function smallFile(format: Notation): string {
  let text = '';
  for (let seed = 0; text.length < SMALL_BYTES; seed++)
    text += writeRecord(playGame(8, [1, 1], seed).line, format);
  return text;
}

/** The large file is the small one ten times over. Each round imports as many bytes of one as of the other. */
export async function measureImports(server: Launched): Promise<Record<string, object>> {
  const rows: Record<string, object> = {};
  const send = (text: string): Promise<Cost> =>
    costOf(server, () => post(`${server.url}/api/v1/reversi/import`, null, text));
  for (const format of NOTATIONS) {
    const text = smallFile(format);
    const [small, large]: [Cost[], Cost[]] = [[], []];
    await send(text.repeat(TIMES));
    for (let round = 0; round < ROUNDS; round++) {
      for (let time = 0; time < TIMES; time++) small.push(await send(text));
      large.push(await send(text.repeat(TIMES)));
    }
    const time = (costs: Cost[]): number =>
      percentile(
        costs.map(({ ms }) => ms),
        0.5,
      );
    const cpu = (costs: Cost[]): number => Math.round(mean(costs.map(({ cpuMs }) => cpuMs)));
    rows[format] = {
      '100 KB, ms': time(small),
      '1 MB, ms': time(large),
      ratio: Number((time(large) / time(small)).toFixed(1)),
      '100 KB, CPU ms': cpu(small),
      '1 MB, CPU ms': cpu(large),
    };
  }
  return rows;
}
