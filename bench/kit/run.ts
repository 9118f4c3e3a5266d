/** `npm run bench:kit -- [speed|margins]`: the figures of docs/duels.md. */
import { execFileSync } from 'node:child_process';
import os from 'node:os';
import { percent } from '../../lib/kit/base/text';
import type { DuelResult } from '../../lib/kit/duel/report';
import { seededRandom } from '../../scripts/seeded-random';
import { cpuOf } from '../usage';
import { coverage, passRate } from './simulation';

const INSTANT = `lines:"${process.execPath}" bench/kit/instant.mjs`;
const TIES = 0.04;

function measureSpeed(): void {
  const rows = [2, 1000, 10_000].map((games) => {
    const [from, cpuBefore] = [performance.now(), cpuOf(process.pid)];
    const words = ['dist/parlor-bot.mjs', 'duel', INSTANT, INSTANT, '--games', String(games), '--json'];
    const result = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' })) as DuelResult;
    const [wall, cpu] = [(performance.now() - from) / 1000, (cpuOf(process.pid) - cpuBefore) / 1e6];
    return {
      games: result.games,
      forfeits: result.forfeits.join(),
      'wall s': wall.toFixed(1),
      'CPU s, programs included': cpu.toFixed(1),
    };
  });
  console.table(rows);
}

function measureMargins(): void {
  const random = seededRandom(1);
  const models = [0, 50, 200, 400].flatMap((elo) =>
    (elo < 400 ? [0, 0.4] : [0]).map((lopsided) => ({ elo, lopsided, ties: TIES })),
  );
  const covered = models.map((model) => ({
    ...model,
    ...Object.fromEntries(
      [20, 100, 1000].map((games) => [`${games} games`, percent(coverage(model, games, 10_000, random))]),
    ),
  }));
  console.table(covered);
  const tests = [20, 100].flatMap((high) =>
    [0, high].map((elo) => {
      const { passed, games } = passRate({ elo, lopsided: 0.2, ties: TIES }, { low: 0, high }, 2000, random);
      return { bounds: `0,${high}`, elo, passed: percent(passed), games: Math.round(games) };
    }),
  );
  console.table(tests);
}

const SECTIONS: Partial<Record<string, () => void>> = { speed: measureSpeed, margins: measureMargins };

console.log(`Node ${process.version}, ${os.availableParallelism()} ${os.arch()} cores.`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS)) {
  const measure = SECTIONS[name];
  if (!measure) throw new Error(`The sections are ${Object.keys(SECTIONS).join(' and ')}.`);
  measure();
}
