/** Turns the tokens of PGN and of plain text into entries. */
import { countDiscs, DISCS, SIZES } from '../board';
import { sideIn, type Diagram } from './diagram';
import { MOST_WORDS, type Entry, type Joint, type Notes } from './entry';
import { Movetext } from './movetext';
import { readNotes } from './notes';
import { PlainLine, type Context } from './plain-line';
import { positionEntry } from './position';
import { discsIn, tidyResult } from './result';
import { readTags, type WrittenTags } from './tags';
import type { Token } from './tokens';
import { isCell, wordsOf, type Word } from './words';

const TAG = /^\[ *(\w+)\s*["“](.*)["”]\s*\]$/su;
const MOST_TAGS = 200;

interface Position {
  board: string;
  toMove?: string;
  /** Whether its cells cannot have been miscounted, so that the side to move may be left out. */
  hasCoordinates: boolean;
}

export class Scanner {
  /** What has been read and not yet handed on. */
  readonly entries: Entry[] = [];
  private tags: [string, string][] | null;
  /** From its tags to its result, all the moves of a PGN game are one game's. */
  private movetext: Movetext | null = null;
  /** It waits for the side to move, which may be named below it. */
  private position: Position | null = null;
  /** The side to move, where it is named above a position. */
  private side: string | undefined;
  private words: Word[] = [];
  private joint: Joint = 'title';
  private context: Context = 'none';
  private hasMoves = false;
  private isRound = false;
  /** It is a title if a new game follows, and else a move. */
  private strayWord: Word | undefined;
  /** In plain text: how many brackets are open, and whether a cell is in them. */
  private brackets = 0;
  private hasCellInBrackets = false;
  private isBracketedLine = false;
  private isLineBlank = true;

  constructor(
    private readonly source: string,
    tags?: WrittenTags,
  ) {
    this.tags = tags?.map(([name, value]) => [name, value]) ?? null;
  }

  take(token: Token): void {
    const { kind, text } = token;
    if (kind === 'newline') return this.endLine();
    this.isLineBlank = false;
    if (kind === 'tag') return this.takeTag(text);
    this.flushTags();
    if (kind === 'open') this.openBracket();
    else if (kind === 'close') this.closeBracket();
    else if (kind === 'word') this.takeWord(token);
    else if (kind === 'comment') this.takeComment(text);
    else if (this.isInBrackets) return;
    else if (kind === 'result') this.takeResult(text);
    else if (kind === 'size') this.takeSize(text);
    else if (kind === 'side') this.takeSide(sideIn(text));
  }

  takeDiagram({ board, toMove }: Diagram, hasCoordinates: boolean): void {
    if (board === null || this.isInBrackets) return;
    this.flushTags();
    this.flushWords();
    const isPartOfPgn = this.movetext?.moves.length === 0 && !this.position;
    if (!isPartOfPgn && (this.hasMoves || this.position || this.movetext)) this.openGame();
    this.position = { board, toMove: toMove ?? this.side, hasCoordinates };
    this.side = undefined;
    this.context = 'run';
    this.isLineBlank = false;
  }

  /** Ends the game in hand. */
  close(): void {
    this.flushTags();
    this.flushWords();
    if (this.strayWord) this.entries.push({ type: 'moves', run: { moves: [this.strayWord], joint: 'same' } });
    this.strayWord = undefined;
    this.flushPosition();
    this.flushMovetext();
    this.dropBrackets();
    this.hasMoves = false;
    this.joint = 'title';
    this.context = 'none';
  }

  private openGame(): void {
    this.close();
    this.entries.push({ type: 'open' });
  }

  private get isInBrackets(): boolean {
    return this.movetext?.isInAside ?? this.brackets > 0;
  }

  private flushTags(): void {
    if (!this.tags) return;
    this.entries.push(...readTags(this.tags));
    this.tags = null;
    this.movetext = new Movetext(this.source);
  }

  private flushPosition(): void {
    if (!this.position) return;
    const { board, toMove, hasCoordinates } = this.position;
    const [black, white] = countDiscs(board);
    const guess = hasCoordinates ? DISCS[(black + white) % 2] : undefined;
    this.entries.push(positionEntry(board, toMove ?? guess ?? ''));
    if (!toMove) this.entries.push({ type: 'head', head: { isSideGuessed: true } });
    this.position = null;
  }

  private flushMovetext(): void {
    if (!this.movetext) return;
    this.flushPosition();
    this.movetext.endLine();
    if (this.movetext.isInAside) this.entries.push({ type: 'flaw', flaw: 'unclosed' });
    this.entries.push({ type: 'moves', run: { moves: this.movetext.moves, joint: 'same' } });
    this.movetext = null;
    this.hasMoves = true;
    this.joint = 'line';
    this.context = 'none';
  }

  private flushWords(): void {
    if (this.words.length === 0) return;
    const plain = new PlainLine(this.source, this.words, this.context);
    const [line, strayBefore] = [plain.read(), this.strayWord];
    this.words = [];
    this.strayWord = line ? undefined : plain.strayWord;
    if (!line) {
      if (this.strayWord) return;
      this.joint = 'title';
      if (!this.position) this.context = 'none';
      return;
    }
    this.flushPosition();
    const joint = line.isFirstRound ? 'title' : this.joint;
    this.entries.push({ type: 'moves', run: { ...line, joint, wordBefore: strayBefore ?? line.wordBefore } });
    this.joint = 'line';
    this.context = line.isSpaced ? 'spaced' : 'run';
    this.hasMoves = true;
    this.isRound = line.isRound === true;
  }

  private takeWord(token: Token): void {
    if (this.movetext) this.movetext.takeWord(token);
    else if (this.brackets > 0) this.hasCellInBrackets ||= wordsOf(token).some(isCell);
    else if (this.words.push(...wordsOf(token)) > MOST_WORDS) this.flushWords();
  }

  private endLine(): void {
    this.movetext?.endLine();
    // A wrapped line may break a bracket of moves, which then goes on until a blank line.
    if (this.isLineBlank || !this.hasCellInBrackets) this.dropBrackets();
    this.flushWords();
    if (this.isLineBlank) this.takeGap();
    this.isBracketedLine = false;
    this.isLineBlank = true;
  }

  private takeGap(): void {
    if (this.joint === 'line') this.joint = 'gap';
    if (this.context !== 'none' && !this.position && !this.isRound) this.context = 'gap';
  }

  /** Brackets hold another line of play, unless the line's own moves are in them. */
  private openBracket(): void {
    if (this.movetext) return this.movetext.open();
    if (this.words.length === 0 && this.brackets === 0) this.isBracketedLine = true;
    if (!this.isBracketedLine) this.brackets++;
  }

  private closeBracket(): void {
    this.movetext?.close();
    this.brackets = Math.max(0, this.brackets - 1);
    this.hasCellInBrackets &&= this.brackets > 0;
  }

  private dropBrackets(): void {
    if (this.hasCellInBrackets) this.entries.push({ type: 'flaw', flaw: 'unclosed' });
    this.brackets = 0;
    this.hasCellInBrackets = false;
  }

  private takeTag(text: string): void {
    const [, name = '', value = ''] = TAG.exec(text) ?? [];
    const isEvent = (each: string): boolean => each.toLowerCase() === 'event';
    if (!this.tags || (isEvent(name) && this.tags.some(([each]) => isEvent(each)))) this.close();
    this.tags ??= [];
    if (this.tags.length < MOST_TAGS) this.tags.push([name, value.replace(/\\(["\\])/g, '$1').trim()]);
  }

  private takeComment(text: string): void {
    this.movetext?.takeComment(text);
    if (!text.startsWith('{') || text.endsWith('}'))
      return this.takeNotes(this.isInBrackets ? {} : readNotes(text));
    this.flushWords();
    this.entries.push({ type: 'flaw', flaw: 'unclosed' });
  }

  private takeNotes(notes: Notes): void {
    if (Object.keys(notes).length === 0) return;
    this.flushWords();
    this.entries.push({ type: 'notes', notes });
    if (notes.ending ?? notes.result) this.joint = 'title';
  }

  private takeResult(text: string): void {
    this.flushWords();
    if (this.movetext?.moves.length) this.flushMovetext();
    const result = tidyResult(text);
    const discs = result === undefined ? null : discsIn(result);
    // One in a title is not that of the game above, and a count of a board with empty cells may be a running score.
    const isFinal =
      this.joint === 'line' && (!discs || SIZES.some((size) => size * size === discs[0] + discs[1]));
    this.takeNotes({ ...readNotes(text), ...(result && isFinal && { result }) });
    this.takeGap();
  }

  private takeSide(side: string): void {
    if (this.position && !this.position.toMove) this.position.toMove = side;
    else this.side = side;
  }

  /** Only before the moves, since a size after them is a remark on a game that has been read. */
  private takeSize(text: string): void {
    const [width, height] = text.split(/[x×]/i).map(Number);
    const size = SIZES.find((each) => each === width && each === height);
    if (!size || this.movetext?.moves.length || isCell(this.words.at(-1))) return;
    const { length } = this.entries;
    this.flushWords();
    if (this.entries.length > length) return;
    if (this.hasMoves) this.openGame();
    this.entries.push({ type: 'head', head: { size } });
  }
}
