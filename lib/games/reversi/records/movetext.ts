/** The moves under a PGN game's tags. Here every word is a move, but for numbers, labels and titles. */
import { msIn } from './durations';
import { MOST_WORDS, type WrittenMove } from './entry';
import type { Token } from './tokens';
import { couldBeMove, isCapitalised, isFiller, isMove, isNumber, wordsOf, type Word } from './words';

const MOVE_TIME = /\[%emt\s+([\d:.]+)/i;

export class Movetext {
  readonly moves: WrittenMove[] = [];
  /** The lines whose brackets are open, the innermost last. */
  private readonly asides: WrittenMove[][] = [];
  /** For side lines. Once it is used up, their brackets are only counted. */
  private room = MOST_WORDS;
  private unkeptBrackets = 0;
  private lastNumber = 0;
  private hasDots = false;
  private lineEnds = 1;
  /** Where the line in hand starts among the moves, for as long as it may be a title. */
  private titleFrom: number | null = null;

  constructor(private readonly source: string) {}

  get isInAside(): boolean {
    return this.asides.length + this.unkeptBrackets > 0;
  }

  private get line(): WrittenMove[] {
    return this.asides.at(-1) ?? this.moves;
  }

  takeWord(token: Token): void {
    const opensLine = this.lineEnds > 0;
    const isBelowGame = this.lineEnds > 1 && this.moves.length > 0;
    if (opensLine && !this.isInAside && (isBelowGame || isCapitalised(token.text)))
      this.titleFrom = this.moves.length;
    this.lineEnds = 0;
    if (/^\p{L}{3,}$/u.test(token.text) && this.source[token.index + token.text.length] === ':') return;
    for (const word of wordsOf(token)) {
      const isMoveNumber = isNumber(word) && this.takeNumber(word);
      if (isMove(word) || (opensLine && isMoveNumber)) this.titleFrom = null;
      if (isMoveNumber || isFiller(word)) continue;

      if (this.isInAside ? this.room-- > 0 : this.moves.length < MOST_WORDS) this.line.push(word);
    }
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
    const { moves, titleFrom } = this;
    if (titleFrom !== null && !moves.slice(titleFrom).every(({ text }) => couldBeMove(text)))
      moves.length = titleFrom;
    this.titleFrom = null;
    this.lineEnds++;
  }

  /** Whether it numbers a move. One with no dot must be the next, or it could be a move that lost its letter. */
  private takeNumber({ text, to }: Word): boolean {
    const hasDot = /^ ?[.):…]|^[a-l]/i.test(this.source.slice(to, to + 2));
    if (!hasDot && (this.hasDots || Number(text) !== this.lastNumber + 1)) return false;
    this.hasDots ||= this.source.charAt(to) === '.';
    this.lastNumber = Number(text);
    return true;
  }
}
