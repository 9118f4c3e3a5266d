/** `npm run openings:check -- [DEPTH] [LINES]`: searches a sample of the list deeper than it was made with. */
import { z } from 'zod';
import { range } from '../../lib/games/range';
import { reversi } from '../../lib/games/reversi/game';
import balanced from '../../lib/games/reversi/openings/balanced.json';
import { sum } from '../../lib/games/sum';
import { blackLead } from './candidates';

const whole = z.coerce.number().int().min(1);
const [depth = 18, count = 100] = z
  .tuple([whole.optional(), whole.max(balanced.length).optional()])
  .parse(process.argv.slice(2));

const gaps = range(count).map((index) => {
  const opening = balanced[Math.floor((index * balanced.length) / count)];
  const lead = blackLead(reversi.start({ size: 8, opening }).board, depth);
  console.log(opening, lead);
  return Math.abs(lead);
});
const within = gaps.filter((gap) => gap <= 2).length;
const mean = (sum(gaps, (gap) => gap) / count).toFixed(2);
console.log(
  `At depth ${depth}, ${within} of ${count} are within 2 discs. Mean ${mean}, most ${Math.max(...gaps)}.`,
);
