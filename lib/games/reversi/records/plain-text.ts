/** Lines of plain text in turn: which are moves and which titles, and what parts each run of moves from the last. */
import { MOST_WORDS, type Joint, type Run } from './entry';
import { PlainLine, type Context } from './plain-line';
import { couldBeMove, isCell, LONGEST_SLIP, type Word } from './words';

/** As `B` follows `A`, and `R2` follows `R1`. */
function titleAfter(title: string): string {
  return title.slice(0, -1) + String.fromCharCode(title.charCodeAt(title.length - 1) + 1);
}

const runOf = (word: Word): Run => ({ moves: [word], joint: 'same' });

export class PlainText {
  /** Of the line in hand. */
  words: Word[] = [];
  joint: Joint = 'title';
  context: Context = 'none';
  private isRound = false;
  /** A word on a line of its own. It is a title if a new game follows, and else a move. */
  private strayWord: Word | undefined;
  /** The one that would go on with a series of titles that are as short as moves. */
  private nextTitle: string | undefined;

  constructor(private readonly source: string) {}

  /** Whether the line has room for more. */
  add(words: Word[]): boolean {
    return this.words.push(...words) <= MOST_WORDS;
  }

  /** The moves of the line in hand. Under a position, a title does not end the wait for them. */
  flush(isUnderPosition: boolean): Run[] {
    const { words, strayWord } = this;
    const [first] = words;
    if (!first) return [];
    this.words = [];
    this.strayWord = undefined;
    const endsInStray = strayWord !== undefined && !words.some(isCell);
    const runs = endsInStray && couldBeMove(strayWord.text) ? [runOf(strayWord)] : [];
    if (endsInStray && strayWord.text.length > LONGEST_SLIP) this.takeTitle(isUnderPosition);

    const lone = words.length === 1 && !isCell(first) ? this.source.slice(first.from, first.to) : '';
    const isInSeries = lone === this.nextTitle && this.context !== 'none';
    const plain = new PlainLine(this.source, words, this.context);
    const line = isInSeries ? null : plain.read();
    if (!line) {
      if (couldBeMove(lone)) this.nextTitle = titleAfter(lone);
      this.strayWord = isInSeries ? first : plain.strayWord;
      if (!this.strayWord) this.takeTitle(isUnderPosition);
      return runs;
    }
    const joint = line.isFirstRound ? 'title' : this.joint;
    this.joint = 'line';
    this.context = line.isSpaced ? 'spaced' : 'run';
    this.isRound = line.isRound === true;
    return [...runs, { ...line, joint, wordBefore: strayWord ?? line.wordBefore }];
  }

  /** Ends a game. A last word that is too long for a slip signs off. */
  close(): Run[] {
    const { strayWord } = this;
    this.strayWord = undefined;
    return strayWord && strayWord.text.length <= LONGEST_SLIP ? [runOf(strayWord)] : [];
  }

  takeTitle(isUnderPosition = false): void {
    this.joint = 'title';
    if (!isUnderPosition) this.context = 'none';
  }

  takeGap(isUnderPosition: boolean): void {
    if (this.joint === 'line') this.joint = 'gap';
    if (this.context !== 'none' && !isUnderPosition && !this.isRound) this.context = 'gap';
  }
}
