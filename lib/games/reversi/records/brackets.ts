/** Brackets in plain text. They hold a remark or another line of play, unless the line's own moves are in them. */
import { MOST_WORDS } from './entry';
import { isCell, type Word } from './words';

export class Brackets {
  /** Whether a cell is in those that are open. */
  hasCell = false;
  private depth = 0;
  /** Their words, for as long as they may prove to be the line's own. */
  private held: Word[] = [];
  private isAfterCell = false;
  private isOwnLine = false;

  get isOpen(): boolean {
    return this.depth > 0;
  }

  open(opensLine: boolean): void {
    this.isOwnLine ||= opensLine && !this.isOpen;
    if (!this.isOwnLine) this.depth++;
  }

  close(): void {
    if (this.depth > 1) this.depth--;
    else this.drop();
  }

  /** The words that are the line's own. Those of a bracket are, once it has the line's first cell. */
  sift(words: Word[]): Word[] {
    const hasCell = words.some(isCell);
    if (!this.isOpen) {
      this.isAfterCell ||= hasCell;
      return words;
    }
    if (this.isAfterCell || this.hasCell) {
      this.hasCell ||= hasCell;
      return [];
    }
    if (!hasCell) {
      if (this.held.length < MOST_WORDS) this.held.push(...words);
      return [];
    }
    const own = [...this.held, ...words];
    this.drop();
    this.isOwnLine = true;
    return own;
  }

  endLine(): void {
    this.isAfterCell = false;
    this.isOwnLine = false;
  }

  drop(): void {
    this.depth = 0;
    this.held = [];
    this.hasCell = false;
  }
}
