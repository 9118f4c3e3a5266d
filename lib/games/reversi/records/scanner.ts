/** Turns the tokens of PGN and of plain text into entries. */
import { countDiscs, DISCS, SIZES } from '../board';
import { Brackets } from './brackets';
import { sideIn, type Diagram } from './diagram';
import type { Entry, Notes, Run } from './entry';
import { Movetext } from './movetext';
import { readNotes } from './notes';
import { PlainText } from './plain-text';
import { positionEntry } from './position';
import { discsIn, tidyResult } from './result';
import { readTags, type WrittenTags } from './tags';
import type { Token } from './tokens';
import { isCell, wordsOf } from './words';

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
  private readonly plain: PlainText;
  private readonly brackets = new Brackets();
  private hasMoves = false;
  private isLineBlank = true;

  constructor(
    private readonly source: string,
    tags?: WrittenTags,
  ) {
    this.plain = new PlainText(source);
    this.tags = tags?.map(([name, value]) => [name, value]) ?? null;
  }

  take(token: Token): void {
    const { kind, text } = token;
    if (kind === 'newline') return this.endLine();
    this.isLineBlank = false;
    if (kind === 'tag') return this.takeTag(text);
    this.flushTags();
    if (kind === 'open') this.openBracket();
    else if (kind === 'close') (this.movetext ?? this.brackets).close();
    else if (kind === 'word') this.takeWord(token);
    else if (kind === 'comment') this.takeComment(text);
    else if (this.isInBrackets) return;
    else if (kind === 'result') this.takeResult(text);
    else if (kind === 'size') this.takeSize(text);
    else if (kind === 'side') this.takeSide(sideIn(text));
  }

  takeDiagram({ board, toMove, isScored }: Diagram, hasCoordinates: boolean): void {
    if (board === null || this.isInBrackets) return;
    this.flushTags();
    this.flushWords();
    const isPartOfPgn = this.movetext?.moves.length === 0 && !this.position;
    if (!isPartOfPgn && (this.hasMoves || this.position || this.movetext)) this.openGame();
    this.position = { board, toMove: toMove ?? this.side, hasCoordinates };
    this.side = undefined;
    this.plain.context = 'run';
    this.isLineBlank = false;
    if (!isScored || this.movetext) return;
    // Its record is whole, so moves below it may be another game.
    this.takeRuns([{ moves: [], joint: 'same' }]);
    this.plain.joint = 'title';
  }

  /** Ends the game in hand. */
  close(): void {
    this.flushTags();
    this.flushWords();
    this.takeRuns(this.plain.close());
    this.flushPosition();
    this.flushMovetext();
    this.dropBrackets();
    this.hasMoves = false;
    this.plain.takeTitle();
  }

  private openGame(): void {
    this.close();
    this.entries.push({ type: 'open' });
  }

  private get isInBrackets(): boolean {
    return this.movetext?.isInAside ?? this.brackets.isOpen;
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
    if (this.movetext.isInAside) this.entries.push({ type: 'flaw', flaw: 'unclosed' });
    this.takeRuns([{ moves: this.movetext.finish(), joint: 'same' }]);
    this.movetext = null;
    this.plain.joint = 'line';
    this.plain.context = 'none';
  }

  private flushWords(): void {
    this.takeRuns(this.plain.flush(this.position !== null));
  }

  private takeRuns(runs: readonly Run[]): void {
    for (const run of runs) {
      this.flushPosition();
      this.entries.push({ type: 'moves', run });
      this.hasMoves = true;
    }
  }

  private takeWord(token: Token): void {
    if (this.movetext) this.movetext.takeWord(token);
    else if (!this.plain.add(this.brackets.sift(wordsOf(token)))) this.flushWords();
  }

  private endLine(): void {
    this.movetext?.endLine();
    // A wrapped line may break a bracket of moves, which then goes on until a blank line.
    if (this.isLineBlank || !this.brackets.hasCell) this.dropBrackets();
    this.flushWords();
    if (this.isLineBlank) this.plain.takeGap(this.position !== null);
    this.brackets.endLine();
    this.isLineBlank = true;
  }

  private openBracket(): void {
    if (this.movetext) this.movetext.open();
    else this.brackets.open(this.plain.words.length === 0);
  }

  private dropBrackets(): void {
    if (this.brackets.hasCell) this.entries.push({ type: 'flaw', flaw: 'unclosed' });
    this.brackets.drop();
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
    if (notes.ending ?? notes.result) this.plain.joint = 'title';
  }

  private takeResult(text: string): void {
    const isOfPosition = this.position?.toMove !== undefined && this.plain.words.length === 0;
    this.flushWords();
    if (this.movetext?.moves.length) this.flushMovetext();
    const result = tidyResult(text);
    const discs = result === undefined ? null : discsIn(result);
    // One in a title is not that of the game above, and a count of a board with empty cells may be a running score.
    const isFinal =
      (this.plain.joint === 'line' || isOfPosition) &&
      (!discs || SIZES.some((size) => size * size === discs[0] + discs[1]));
    this.takeNotes({ ...readNotes(text), ...(result && isFinal && { result }) });
    this.plain.takeGap(this.position !== null);
    if (isOfPosition && text === '*') this.openGame();
  }

  private takeSide(side: string): void {
    if (this.position && !this.position.toMove) this.position.toMove = side;
    else this.side = side;
  }

  /** Only before the moves, since a size after them is a remark on a game that has been read. */
  private takeSize(text: string): void {
    const [width, height] = text.split(/[x×]/i).map(Number);
    const size = SIZES.find((each) => each === width && each === height);
    if (!size || this.movetext?.moves.length || isCell(this.plain.words.at(-1))) return;
    const { length } = this.entries;
    this.flushWords();
    if (this.entries.length > length) return;
    if (this.hasMoves) this.openGame();
    this.entries.push({ type: 'head', head: { size } });
  }
}
