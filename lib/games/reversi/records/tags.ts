import type { Entry } from './entry';
import { readFen } from './position';
import type { EarlyEnd } from './record';

const REASONS = new Map<string, EarlyEnd['reason']>([
  ['time forfeit', 'timeout'],
  ['abandoned', 'abandoned'],
  ['resignation', 'surrender'],
]);

/** What the tags of one PGN game say. Their names are in lower case. */
export function* readTags(tags: ReadonlyMap<string, string>): Generator<Entry> {
  const size = tags.get('size') ?? tags.get('boardsize');
  const fen = tags.get('fen');
  const reason = REASONS.get(tags.get('termination')?.toLowerCase() ?? '');
  // Black moves first, so `1-0` is Black's win.
  const loser = ['0-1', '1-0'].indexOf(tags.get('result') ?? '');

  yield { type: 'open' };
  yield {
    type: 'head',
    head: {
      black: tags.get('black'),
      white: tags.get('white'),
      size: size === undefined ? size : parseInt(size),
      isGame: true,
    },
  };
  if (fen !== undefined) yield readFen(fen);
  if (reason && (loser === 0 || loser === 1)) yield { type: 'notes', notes: { ending: { loser, reason } } };
}
