/** `npm run bench:reasons -- FILE [GAMES]`: how often the coach says why, on a file of one game a line. See docs/coach.md. */
import fs from 'node:fs';
import { range } from '../../lib/games/range';
import { analyse } from '../../lib/games/reversi/ai/analyse';
import { movesOf, statesOf, type Line } from '../../lib/games/reversi/line';
import { compareLines, reasonsOf, type Reason } from '../../lib/games/reversi/reason';
import { GRADES, judge, type Grade, type PositionScore } from '../../lib/games/reversi/review';
import { jobsOf, verdictOn } from '../../lib/server/features/coach/verdicts';
import { markdownTable } from '../markdown';

const KINDS = ['corner', 'region', 'edge', 'quiet', 'moves'] as const satisfies Reason['kind'][];

interface Case {
  grade: Grade;
  said?: Reason['kind'];
  /** What would be said of the better move. A rule that was mere chance would fire as often this way round. */
  reversed?: Reason['kind'];
}

async function casesOf(line: Line): Promise<Case[]> {
  const positions: PositionScore[] = [];
  for (const job of jobsOf(line)) {
    positions.push(
      await verdictOn(job, ({ board, seat, ...budget }) => Promise.resolve(analyse(board, seat, budget))),
    );
  }
  const [review, states] = [judge(line, positions), statesOf(line)];
  const reasons = reasonsOf(line, review);
  return review.mistakes.map(({ ply, move, cost, grade }) => {
    const [before, from, to] = [states[ply - 1], positions[ply - 1], positions[ply]];
    const reversed = before && from && to && compareLines(before, [from.line, [move, ...to.line]], cost);
    return { grade, said: reasons.get(ply)?.kind, reversed: reversed?.kind };
  });
}

const [file, wanted = '100'] = process.argv.slice(2);
if (file === undefined) throw new Error('Name a file with one game a line, such as f5d6c3…');
const games = fs.readFileSync(file, 'utf8').trim().split('\n');
const count = Math.min(Number(wanted), games.length);
const cases: Case[] = [];
for (const index of range(count)) {
  const moves = movesOf(games[Math.floor((index * games.length) / count)] ?? '').join('');
  cases.push(...(await casesOf({ size: 8, moves })));
}

const tally = (test: (each: Case) => boolean): string => String(cases.filter(test).length);
console.log(
  markdownTable([
    ['Grade', 'Moves', 'With a reason'],
    ...GRADES.map((grade) => [
      grade,
      tally((each) => each.grade === grade),
      tally((each) => each.grade === grade && each.said !== undefined),
    ]),
  ]),
);
console.log(
  markdownTable([
    ['Reason', 'Said', 'Reversed'],
    ...KINDS.map((kind) => [
      kind,
      tally(({ said }) => said === kind),
      tally(({ reversed }) => reversed === kind),
    ]),
  ]),
);
