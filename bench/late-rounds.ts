import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../scripts/seeded-random';
import { Meter, percentile } from './meter';
import { playBySocket } from './socket-play';
import { seatTable } from './table';

const ROUNDS = 1000;
const MATCHES = 6;

/** Whether a step costs more as its match grows. The first match only warms the server up. */
export async function measureLateRounds(url: string): Promise<Record<string, object>> {
  const meter = new Meter();
  const playing = playBySocket(
    await seatTable(url, { game: 'rps', options: { rounds: ROUNDS } }),
    meter,
    seededRandom(0),
  );
  const latencies: number[] = [];
  while (latencies.length < MATCHES * ROUNDS * 2) {
    await Promise.race([playing, sleep(100)]);
    latencies.push(...meter.take());
  }
  meter.isRunning = false;
  await playing;

  const inRounds = (from: number, to: number): object => {
    const throws = latencies.slice(ROUNDS * 2).filter((_, index) => {
      const round = (Math.floor(index / 2) % ROUNDS) + 1;
      return round >= from && round <= to;
    });
    return { 'p50 ms': percentile(throws, 0.5) };
  };
  return { 'rps, rounds 1 to 20': inRounds(1, 20), 'rps, rounds 981 to 1,000': inRounds(981, 1000) };
}
