/** The moves under a PGN game's tags. Here every word is a move, but for numbers, labels and titles. */
import { SIZES } from '../board';
import { msIn } from './durations';
import { MOST_WORDS, type WrittenMove } from './entry';
import { matchAt, type Token } from './tokens';
import { canOpen, couldBeMove, isCapitalised, isFiller, isMove, isNumber, wordsOf, type Word } from './words';

const MOVE_TIME = /\[%emt\s+([\d:.]+)/i;

const NEXT_MOVE = /\s{1,9}(?:[a-l]\d|pa|ps|--)/iy;

/** Whether two numbers are both sides' discs, and not rows that lost their letters. */
function isScore(words: readonly WrittenMove[]): boolean {
  const [black = NaN, white = NaN] = words.filter(isNumber).map(({ text }) => Number(text));
  return Math.min(black, white) > Math.max(...SIZES) || SIZES.some((size) => size * size === black + white);
}

export class Movetext {
  readonly moves: WrittenMove[] = [];
  /** The lines whose brackets are open, the innermost last. */
  private readonly asides: WrittenMove[][] = [];
  /** For side lines. Once it is used up, their brackets are only counted. */
  private room = MOST_WORDS;
  private unkeptBrackets = 0;
  private lastNumber = 0;
  private hasDots = false;
  /** How many words stand after the last number, and how many stood after the one before. */
  private inRound = 0;
  private inLastRound = 2;
  /** Words in lower case above the moves. They are a title only if moves do follow. */
  private lead: WrittenMove[] = [];

  private lineEnds = 1;
  /** Where the line in hand starts among the moves, for as long as it may be a title. */
  private titleFrom: number | null = null;
  private isLineInLowerCase = false;
  /** Whether it has a word that could be no move. */
  private hasTitleWord = false;

  constructor(private readonly source: string) {}

  get isInAside(): boolean {
    return this.asides.length + this.unkeptBrackets > 0;
  }

  private get line(): WrittenMove[] {
    return this.asides.at(-1) ?? this.moves;
  }

  takeWord(token: Token): void {
    const opensLine = this.lineEnds > 0;
    const isApart = this.moves.length === 0 || this.lineEnds > 1;
    if (opensLine && !this.isInAside && (isApart || isCapitalised(token.text))) {
      this.titleFrom = this.moves.length;
      this.hasTitleWord = false;
      this.isLineInLowerCase = !/^[\p{Lu}\p{Lo}]/u.test(token.text);
    }
    const isLabel = this.source[token.index + token.text.length] === ':';
    this.lineEnds = 0;
    if (isLabel && /^\p{L}{3,}$/u.test(token.text)) return this.dropTitle();
    for (const word of wordsOf(token)) {
      const isMoveNumber = isNumber(word) && this.takeNumber(word);
      if (this.titleFrom === 0 && canOpen(word) && !this.isInAside) this.dropTitle();
      if (isMove(word) || (opensLine && isMoveNumber)) this.titleFrom = null;
      if (isMoveNumber || isFiller(word)) continue;

      if (this.isInAside ? this.room-- > 0 : this.moves.length < MOST_WORDS) this.line.push(word);
      this.inRound++;
      if (this.titleFrom !== null && !this.isInAside) this.hasTitleWord ||= !couldBeMove(word.text);
    }
    if (isLabel) this.dropTitle();
  }

  takeComment(text: string): void {
    const [move, spentMs] = [this.line.at(-1), msIn(MOVE_TIME.exec(text)?.[1])];
    if (move && spentMs !== undefined && !this.isInAside) move.spentMs = spentMs;
  }

  open(): void {
    if (this.room-- <= 0) {
      this.unkeptBrackets++;
      return;
    }
    const aside: WrittenMove[] = [];
    const move = this.line.at(-1);
    if (move) (move.asides ??= []).push(aside);
    this.asides.push(aside);
  }

  close(): void {
    if (this.unkeptBrackets > 0) this.unkeptBrackets--;
    else this.asides.pop();
  }

  endLine(): void {
    this.dropTitle();
    this.titleFrom = null;
    this.lineEnds++;
  }

  /** The game's moves, without a score after them. */
  finish(): WrittenMove[] {
    this.endLine();
    const { moves } = this;
    if (moves.length === 0) return this.lead;
    return this.inRound > 2 && isScore(moves.slice(-2)) ? moves.slice(0, -2) : moves;
  }

  /** The line so far is a title or a label if it may be one, and has a word that could be no move. */
  private dropTitle(): void {
    const { moves, titleFrom } = this;
    if (titleFrom === null || !this.hasTitleWord) return;
    this.hasTitleWord = false;
    const title = moves.splice(titleFrom);
    if (titleFrom === 0 && this.isLineInLowerCase) this.lead = title;
    this.inRound = Math.max(0, this.inRound - title.length);
  }

  /**
   * Whether it numbers a move. One with no dot could be a move that lost its letter. So it must be the next, and where
   * others have dots it must stand between a whole round and a move.
   */
  private takeNumber({ text, to }: Word): boolean {
    const hasDot = /^ ?[.):…]|^[a-l]/i.test(this.source.slice(to, to + 2));
    const isInPlace =
      !this.hasDots || (this.inRound >= this.inLastRound && matchAt(NEXT_MOVE, this.source, to) !== null);
    if (!hasDot && !(isInPlace && Number(text) === this.lastNumber + 1)) return false;
    if (this.lastNumber > 0 && this.inRound > 0) this.inLastRound = this.inRound;
    this.inRound = 0;
    this.hasDots ||= this.source.charAt(to) === '.';
    this.lastNumber = Number(text);
    return true;
  }
}
