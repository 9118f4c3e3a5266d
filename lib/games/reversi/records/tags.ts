import { opponent } from '../../seat';
import type { Entry } from './entry';
import { keptTags } from './kept-tags';
import { readFen } from './position';
import type { EarlyEnd } from './record';
import { winnerIn } from './result';

export type WrittenTags = readonly (readonly [name: string, value: string])[];

const REASONS = new Map<string, EarlyEnd['reason']>([
  ['time forfeit', 'timeout'],
  ['abandoned', 'abandoned'],
  ['resignation', 'surrender'],
]);

/** Variants whose moves may all be legal in Reversi, though the game is another. */
const OTHER_RULES = /\b(?:anti|losing|mis[eè]re|oct(?:[ao]|agon(?:al)?)?)\b/i;
/** What a variant's word may be joined to, as in `AntiOthello`. */
const JOINED = /othello|reversi|flipello|[\d_]/gi;

/** What the tags of one PGN game say. */
export function* readTags(written: WrittenTags): Generator<Entry> {
  const values = new Map(written.map(([name, value]) => [name.toLowerCase(), value]));
  const size = values.get('size') ?? values.get('boardsize');
  const fen = values.get('fen');
  const tags = keptTags(written);
  const reason = REASONS.get(tags?.Termination?.toLowerCase() ?? '');
  const winner = tags?.Result === undefined ? null : winnerIn(tags.Result);

  yield { type: 'open' };
  if (OTHER_RULES.test(values.get('variant')?.replace(JOINED, ' ') ?? ''))
    yield { type: 'flaw', flaw: 'otherRules' };
  yield {
    type: 'head',
    head: {
      black: values.get('black') ?? values.get('p1'),
      white: values.get('white') ?? values.get('p2'),
      size: size === undefined ? size : parseInt(size),
      tags,
      isGame: true,
    },
  };
  if (fen !== undefined) yield readFen(fen);
  if (reason && winner !== null)
    yield { type: 'notes', notes: { ending: { loser: opponent(winner), reason } } };
}
