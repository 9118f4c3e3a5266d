/** Tells the moves in a line of plain text from the title, label, name and numbers that people put around them. */
import type { Run } from './entry';
import { canOpen, couldBeMove, isCapitalised, isCell, isFiller, isMove, isNumber, type Word } from './words';

/** What came before the line: no game, moves and a blank line, moves run together or a position, or moves written apart. */
export type Context = 'none' | 'gap' | 'run' | 'spaced';

export interface LineOfMoves extends Omit<Run, 'joint'> {
  isSpaced: boolean;
  isFirstRound: boolean;
}

/** What stands between two words, with its quotation marks, move numbers and the width of its spaces ignored. */
function separator(source: string, before?: Word, after?: Word): string {
  if (!before || !after || before.to === after.from) return '';
  return source
    .slice(before.to, after.from)
    .replace(/["']|\d{1,3}[.)] ?/g, '')
    .replace(/ {2,}/g, '  ');
}

/** Numbers say nothing, unless the line's only one stands just where a move would. Nor do `B` and `W` before every move. */
function withoutFiller(source: string, all: readonly Word[]): Word[] {
  const isSide = (at: number): boolean =>
    /^[bwxo]$/.test(all[at]?.text ?? '') && all[at]?.to !== all[at + 1]?.from;
  const hasSides = all.some(isMove) && all.every((word, at) => !isMove(word) || isSide(at - 1));
  const hasOneNumber = all.filter(isNumber).length === 1;
  return all.filter((word, at) => {
    if (!isNumber(word)) return !isFiller(word) && !(hasSides && isSide(at));
    const [before, after] = [all[at - 1], all[at + 1]];
    const isInRun = word.to === after?.from && isMove(all[at + 3]);
    const isAmongMoves = isMove(after) && (isMove(before) || isInRun);
    return hasOneNumber && isAmongMoves && separator(source, before, word) === separator(source, word, after);
  });
}

export class PlainLine {
  private readonly words: readonly Word[];
  /** The one that the line opens with. */
  private readonly number: number | null;

  constructor(
    private readonly source: string,
    private readonly all: readonly Word[],
    private readonly context: Context,
  ) {
    this.words = all.every(isMove) ? all : withoutFiller(source, all);
    const first = all.find((word) => !isFiller(word));
    this.number = first && isNumber(first) && first !== this.words[0] ? Number(first.text) : null;
  }

  /** Null for a title. */
  read(): LineOfMoves | null {
    const { words, number } = this;
    const from = this.firstMove();
    if (from === null) return null;
    const to = this.endOfMoves(from);
    const moves = words.slice(from, to);
    const [label, name] = [words[from - 1], words[to]];
    const isSpaced = moves.length === 1 || this.gapBefore(from + 1) !== '';
    const isShort = moves.length <= 2 && isSpaced;
    const isHalfRound = number !== null && moves.length === 1 && !this.isCapitalised(0);
    const isInMiddle = number !== null && number > 1 && isSpaced;
    return {
      moves,
      isSpaced,
      isRound: isShort && (moves.length === 1 || !(label ?? name)),
      isFirstRound: number === 1 && isSpaced,
      goesOn: isInMiddle && (isShort || this.all.filter(isNumber).length > moves.length / 3),
      name:
        name && !/^\p{Ll}/u.test(this.written(name))
          ? this.source.slice(name.from, this.all.at(-1)?.to)
          : undefined,
      wordBefore: label && (isHalfRound || this.isInStep(from, from, to)) ? label : undefined,
      wordAfter: name && this.gapBefore(to) === ' ' && this.isInStep(to, from, to) ? name : undefined,
    };
  }

  /** A title of one word in lower case, among moves written apart, may as well be a move. */
  get strayWord(): Word | undefined {
    const [word, second] = this.words;
    return word && !second && this.context === 'spaced' && /^[a-z]/.test(this.written(word))
      ? word
      : undefined;
  }

  private readonly written = ({ from, to }: Word): string => this.source.slice(from, to);
  private readonly isMoveLike = (word: Word): boolean => isMove(word) || couldBeMove(this.written(word));

  private gapBefore(at: number): string {
    return separator(this.source, this.words[at - 1], this.words[at]);
  }

  /** Whether the gap before a word is like those between the moves. With one move, only spaces are. */
  private isInStep(at: number, from: number, to: number): boolean {
    const gap = this.gapBefore(at);
    if (gap === '' || to - from < 2) return /^ *$/.test(gap);
    for (let inner = from + 1; inner < to; inner++) if (this.gapBefore(inner) === gap) return true;
    return false;
  }

  private isCapitalised(at: number): boolean {
    return this.words.slice(at, at + 2).some((word) => isCapitalised(this.written(word)));
  }

  /** Whether the words from here on begin as a name does, or are several. */
  private isName(at: number): boolean {
    return (
      this.isCapitalised(at) || this.words.slice(at).filter(({ text }) => /^\p{L}{3}/u.test(text)).length > 1
    );
  }

  private firstMove(): number | null {
    const { words, context } = this;
    const cell = words.findIndex(isCell);
    if (cell === -1) return this.isSlip() ? 0 : null;

    const opens = canOpen(words[cell]);
    const isLabelled = (at: number): boolean => this.gapBefore(at).includes(':');
    const pair = words.findIndex((word, at) => isCell(word) && isMove(words[at + 1]) && !isLabelled(at + 1));
    const first = pair === -1 || cell === 0 || opens ? cell : pair;
    const isExpected = opens || context === 'run' || context === 'spaced';
    const hasMore = words.findLastIndex(isCell) > cell;
    const isInStep = this.isInStep(first, first, words.length);
    const hasNoLabel =
      words.slice(0, first).every(this.isMoveLike) && (hasMore ? isInStep : !isLabelled(first));
    if (hasNoLabel) return hasMore || isExpected || words.every(this.isMoveLike) ? 0 : null;
    if (pair !== -1) return first;
    // One cell among other words is a part of a title, unless they are plainly its label.
    return isExpected && (hasMore || !isInStep || (first === 1 && context === 'spaced')) ? first : null;
  }

  /** Whether a line with no cell is more likely a mistyped move than a title. */
  private isSlip(): boolean {
    const { words, context, number } = this;
    if (words.length === 0) return false;
    if (words.every(this.isMoveLike)) return context !== 'none' || number === 1;
    return context === 'spaced' && number !== null && words.length <= 2 && !this.isName(0);
  }

  /** Words after the last move count as moves too, unless they are plainly a name. */
  private endOfMoves(from: number): number {
    const { words } = this;
    const last = words.findLastIndex(isCell);
    let to = last + 1;
    while (isMove(words[to])) to++;
    const next = words[to];
    if (last === -1 || !next) return words.length;

    const gap = this.source.slice(words[to - 1]?.to, next.from);
    const isApart = to - from > 1 && !this.isInStep(to, from, to) && !words.slice(to).every(this.isMoveLike);
    const isSlip =
      gap === '' || /\d[.)] ?$/.test(gap) || (this.isMoveLike(next) && (!isApart || /\d/.test(next.text)));
    return !isSlip && (isApart || this.isName(to)) ? to : words.length;
  }
}
