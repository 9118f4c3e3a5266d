/** Which of a record's tags go with it, through an import and in a link. */
import type { Tags } from './record';
import { tidyResult } from './result';

const MOST_TAGS = 24;
const MOST_VALUE_LENGTH = 100;
/** Of all the values. In any script, a link with them stays within the limit on an address. */
const MOST_LENGTH = 500;

const USUAL = [
  'Event',
  'Site',
  'Date',
  'Round',
  'Result',
  'BlackElo',
  'WhiteElo',
  'TimeControl',
  'Termination',
];

const NAMES = new Map([
  ...USUAL.map((name) => [name.toLowerCase(), name] as const),
  ['blackrating', 'BlackElo'],
  ['whiterating', 'WhiteElo'],
  ['p1elo', 'BlackElo'],
  ['p2elo', 'WhiteElo'],
]);

/** A record has these in fields of its own. */
const OWN_FIELDS = /^(?:black|white|p1|p2|size|boardsize|fen|setup)$/i;
const NAME = /^[a-z]\w{0,23}$/i;
/** What programs write for a value that they do not know. */
const UNKNOWN = /^(?:[-?*.]*|0\.0\.0)$/;

/** Undefined if none is worth keeping. Of two with one name, the first counts. */
export function keptTags(given: Iterable<readonly [string, string | undefined]>): Tags | undefined {
  const tags = new Map<string, string>();
  let room = MOST_LENGTH;
  for (const [written, text = ''] of given) {
    if (!NAME.test(written) || OWN_FIELDS.test(written)) continue;
    const name = NAMES.get(written.toLowerCase()) ?? written.charAt(0).toUpperCase() + written.slice(1);
    const line = text.slice(0, MOST_VALUE_LENGTH).replace(/\s+/g, ' ').trim();
    const value = name === 'Result' ? (tidyResult(line) ?? '') : line;
    if (UNKNOWN.test(value) || tags.has(name) || value.length > room || tags.size === MOST_TAGS) continue;
    tags.set(name, value);
    room -= value.length;
  }
  return tags.size > 0 ? Object.fromEntries(tags) : undefined;
}

export function withoutTags(tags: Tags | undefined, ...names: string[]): Tags | undefined {
  const others = Object.entries(tags ?? {}).filter(([name]) => !names.includes(name));
  return others.length > 0 ? Object.fromEntries(others) : undefined;
}
