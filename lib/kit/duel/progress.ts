const BAR_WIDTH = 24;
const REDRAW_MS = 100;

/** A bar on the last line of a terminal. Anywhere else only the notes are written. */
export class Progress {
  private drawnAt = -Infinity;

  constructor(private readonly total: number) {
    this.show(0, () => '');
  }

  show(done: number, describe: () => string): void {
    const { stderr } = process;
    if (!stderr.isTTY || performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / this.total)).padEnd(BAR_WIDTH, '░');
    this.clear();
    stderr.write(`${bar} ${done}/${this.total}  ${describe()}`.slice(0, (stderr.columns || Infinity) - 1));
  }

  note(text: string): void {
    this.clear();
    console.error(text);
    this.drawnAt = -Infinity;
  }

  clear(): void {
    if (!process.stderr.isTTY) return;
    process.stderr.cursorTo(0);
    process.stderr.clearLine(1);
  }
}
