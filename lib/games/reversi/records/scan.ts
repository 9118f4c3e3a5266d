/** One pass over a text that may hold transcripts, PGN, GGF and SGF, in any mix. */
import { SIZES } from '../board';
import type { Entry, Joint } from './entry';
import { readNotes } from './notes';
import { readDiagram } from './position';
import { readProperties } from './properties';
import { readTags } from './tags';
import { Tokens, type Kind } from './tokens';
import { addWord, firstMoveIn } from './words';

const TAG = /^\[ *(\w+)[ \t]*["“](.*)["”] *\]$/isu;

class Scanner {
  /** What has been read and not yet handed on. */
  readonly entries: Entry[] = [];
  private words: string[] = [];
  /** Whether `words` were found to hold moves, so that a long line is searched only once. */
  private isLineOfMoves = false;
  private readonly tags = new Map<string, string>();
  private joint: Joint = 'title';
  /** From its tags to its result, all the moves of a PGN game are one game's. */
  private isInPgn = false;
  private hasMoves = false;
  private variations = 0;
  private isBracketedLine = false;

  take(kind: Exclude<Kind, 'tree'>, text: string): void {
    if (kind === 'close') this.variations = Math.max(0, this.variations - 1);
    else if (kind === 'open') this.openBracket();
    else if (kind === 'newline') this.endLine();
    else if (kind === 'tag') this.takeTag(text);
    else if (kind === 'comment') this.takeComment(text);
    else if (this.variations > 0) return;
    else if (kind === 'word') addWord(this.words, text.toLowerCase());
    else if (kind === 'result') this.takeResult(text);
    else if (kind === 'size') this.takeSize(text);
    // A row of dashes, dots or stars alone underlines a title.
    else if (/[xo]/i.test(text)) this.takeHead(readDiagram(text.replace(/;.*/, '')));
  }

  /** Ends the game in hand. */
  close(): void {
    this.flush();
    if (this.isInPgn && this.variations > 0) this.entries.push({ type: 'flaw', flaw: 'unclosed' });
    this.variations = 0;
    this.isInPgn = false;
    this.hasMoves = false;
    this.joint = 'title';
  }

  private flushTags(): void {
    if (this.tags.size === 0) return;
    this.entries.push(...readTags(this.tags));
    this.tags.clear();
    this.isInPgn = true;
  }

  private flush(): void {
    this.flushTags();
    const { words } = this;
    if (words.length === 0) return;
    this.words = [];
    this.isLineOfMoves = false;
    const first = firstMoveIn(words, this.joint === 'line');
    if (first === null || words.slice(0, first).some((word) => word.length > 2)) this.joint = 'title';
    if (first === null) return;
    const moves = words.slice(first).map((text) => ({ text }));
    this.entries.push({ type: 'moves', moves, joint: this.isInPgn ? 'same' : this.joint });
    this.joint = 'line';
    this.hasMoves = true;
  }

  private endLine(): void {
    if (this.words.length > 0) this.flush();
    else if (this.joint === 'line') this.joint = 'gap';
    if (!this.isInPgn) this.variations = 0;
    this.isBracketedLine = false;
  }

  /** Brackets hold another line of play, unless the line's own moves are in them. */
  private openBracket(): void {
    this.flushTags();
    if (this.words.length === 0 && !this.isInPgn) this.isBracketedLine = true;
    if (!this.isBracketedLine) this.variations++;
  }

  private takeTag(text: string): void {
    const [, name = '', value = ''] = TAG.exec(text) ?? [];
    const key = name.toLowerCase();
    if (this.tags.size === 0 || (key === 'event' && this.tags.has(key))) this.close();
    this.tags.set(key, value.replace(/\\(["\\])/g, '$1').trim());
  }

  private takeComment(text: string): void {
    const isUnclosed = text.startsWith('{') && !text.endsWith('}');
    const notes = this.variations > 0 ? {} : readNotes(text);
    if (!isUnclosed && Object.keys(notes).length === 0) return;
    this.flush();
    this.entries.push(isUnclosed ? { type: 'flaw', flaw: 'unclosed' } : { type: 'notes', notes });
  }

  private takeResult(text: string): void {
    this.flush();
    this.takeComment(text);
    if (this.hasMoves) this.isInPgn = false;
    if (this.joint === 'line') this.joint = 'gap';
  }

  /** Only before the moves, since a size after them is a remark on a game that has been read. */
  private takeSize(text: string): void {
    const [width, height] = text.split(/[x×]/i).map(Number);
    const size = SIZES.find((each) => each === width && each === height);
    if (!size) return;
    this.isLineOfMoves ||= firstMoveIn(this.words, false) !== null;
    if (!this.isLineOfMoves) this.takeHead({ type: 'head', head: { size } });
  }

  private takeHead(head: Entry): void {
    this.flush();
    if (this.hasMoves || (!this.isInPgn && head.type === 'head' && head.head.start)) {
      this.close();
      this.entries.push({ type: 'open' });
    }
    this.entries.push(head);
  }
}

/** Line ends become `\n`, and wide letters and odd spaces plain ones. Marks that take no space go. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000\uff01-\uff5e]+/g, (wide) => wide.normalize('NFKC'));
}

export function* scan(raw: string): Generator<Entry> {
  const text = tidy(raw);
  const scanner = new Scanner();
  const tokens = new Tokens(text);
  for (let token = tokens.next(); token; token = tokens.next()) {
    const { kind } = token;
    if (kind === 'tree') scanner.close();
    else scanner.take(kind, token.text);
    if (scanner.entries.length > 0) yield* scanner.entries.splice(0);
    if (kind === 'tree') tokens.position = yield* readProperties(text, token.index);
  }
  scanner.close();
  yield* scanner.entries;
}
