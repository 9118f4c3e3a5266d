/** Level 5 against Debian's `gtp-rhino`. */
import which from 'which';
import { GtpProgram } from '../../../lib/kit/reversi/gtp';
import { cpuSeconds, meanWithError } from '../statistics';
import { atLevel, duel } from './duel';

const OPENINGS = 50;
const SETTINGS = ['-l', '4', '-b', '0'];

export async function measureAgainstGrhino(): Promise<void> {
  const program = which.sync('gtp-rhino', { path: `${String(process.env.PATH)}:/usr/games`, nothrow: true });
  if (program === null) throw new Error('This needs gtp-rhino, from the Debian package grhino.');

  const grhino = new GtpProgram({ command: [program, ...SETTINGS] });
  const from = cpuSeconds();
  const shares: number[] = [];
  for (let seed = 0; seed < OPENINGS; seed++) shares.push(await duel(atLevel(5, seed), grhino, 8, seed));
  const [own, theirs] = [cpuSeconds() - from, (await grhino.close()) ?? NaN];

  const games = 2 * OPENINGS;
  console.table({
    'level 5': { games, 'score, %': meanWithError(shares, 1), 'CPU s/game': (own / games).toFixed(2) },
    [`gtp-rhino ${SETTINGS.join(' ')}`]: { games, 'CPU s/game': (theirs / games).toFixed(2) },
  });
}
