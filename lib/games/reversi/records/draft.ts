/** The game that is being read. In plain text a new line may go on with it or start another, and the rules decide. */
import { SIZES } from '../board';
import { usualSetup } from '../line';
import type { Flaw, Joint, Notes, RecordHead, Run, WrittenMove } from './entry';
import type { Played } from './finish';
import { keptTags } from './kept-tags';
import { beginReplay, extend, isFinished, type Playback } from './replay';
import { canOpen, isCell } from './words';

const USUAL_STARTS = SIZES.map((size) => beginReplay(size, usualSetup(size)));

/** The replays that the moves fit, smallest board first, or else the one that got furthest. */
function attempt(replays: readonly Playback[], moves: readonly WrittenMove[]): Playback[] {
  const tried = replays.map((replay) => (replay.fault ? replay : extend(replay, moves)));
  const legal = tried.filter(({ fault }) => !fault);
  return legal.length > 0 ? legal : tried.sort((a, b) => b.played - a.played).slice(0, 1);
}

function namedBy(head: RecordHead, { name }: Run): RecordHead {
  return name === undefined ? head : { tags: keptTags([['Event', name]]), ...head };
}

/** How far the run gets as a game by itself. */
function startOf({ moves }: Run): Playback | undefined {
  return canOpen(moves[0]) ? attempt(USUAL_STARTS, moves)[0] : undefined;
}

export class Draft {
  readonly head: RecordHead = {};
  readonly notes: Notes = {};
  flaw: Flaw | null = null;
  /** One for each size that the moves so far fit. Null before the first run. */
  private replays: Playback[] | null = null;
  /** Up to a fault. */
  private readonly written: WrittenMove[] = [];
  /** Every cell so far, after a fault too. */
  private readonly cells: string[] = [];
  private readonly joints = new Set<Joint>();
  private isAllRounds = true;
  private isOver = false;
  /** Each line as a game by itself, for as long as all of them are. */
  private list: Played[] | null = null;

  get starts(): Playback[] {
    const { size, start } = this.head;
    const starts = USUAL_STARTS.filter((each) => each.size === (size ?? each.size));
    return start ? starts.map((each) => beginReplay(each.size, start)) : starts;
  }

  /** False, with nothing changed, if the run starts another game. */
  take(run: Run): boolean {
    const { replays } = this;
    if (!replays) return this.begin(run);
    // Words and passes after the last move are a remark.
    if (this.isOver && run.joint !== 'same') return !run.moves.some(isCell);

    const moves = [run.wordBefore ?? [], run.moves, run.wordAfter ?? []].flat();
    const next = attempt(replays, moves);
    const fits = !this.flaw && next[0]?.fault === null;
    const isFree = run.joint !== 'same' && !run.goesOn;
    const alone = isFree && (!fits || this.list || run.joint === 'title') ? startOf(run) : undefined;
    if (isFree && this.isLeftBy(run, alone, fits)) return false;

    if (!alone || alone.fault || alone.played < 2) this.list = null;
    else this.list?.push({ head: namedBy({}, run), notes: {}, written: run.moves, replay: alone });
    this.joints.add(run.joint);
    this.add(run, next);
    return true;
  }

  /** Usually one game. Lines that are each a game are a list, unless they are the rounds of one. */
  games(): Played[] {
    const { head, notes, written, list } = this;
    const [replay] = this.replays ?? (head.isGame ? this.starts : []);
    if (!replay) return [];
    if (!list || (list.length > 1 && this.isAllRounds && !replay.fault))
      return [{ head, notes, written, replay }];
    return list.map((game, index) => (index === list.length - 1 ? { ...game, notes } : game));
  }

  private begin(run: Run): true {
    const { moves, wordAfter } = run;
    const bare = attempt(this.starts, moves);
    const [replay] = bare;
    if (replay && !replay.fault)
      this.list = [{ head: namedBy(this.head, run), notes: {}, written: moves, replay }];
    this.add(run, wordAfter ? attempt(bare, [wordAfter]) : bare);
    return true;
  }

  private add({ moves, isRound = false }: Run, replays: Playback[]): void {
    const room = (this.head.size ?? Math.max(...SIZES)) ** 2;
    for (const move of moves) {
      if (this.written.length < 2 * room) this.written.push(move);
      if (this.cells.length < room && isCell(move)) this.cells.push(move.text);
    }
    this.isAllRounds &&= isRound;
    this.replays = replays;
    this.isOver = replays[0]?.fault === null && isFinished(replays[0]);
  }

  /**
   * A mistyped move must never part a game into a shorter one and a rest. So a run that does not fit starts another game
   * only on a sign that one slip cannot give.
   */
  private isLeftBy({ moves, joint, isRound }: Run, alone: Playback | undefined, fits: boolean): boolean {
    const size = this.replays?.[0]?.size ?? SIZES[0];
    // A few moves from the middle of a game may well look like a start on a larger board.
    const isChance =
      alone !== undefined &&
      alone.size !== size &&
      alone.played < 4 &&
      joint === 'line' &&
      this.joints.size > 0;
    const isGame = !isChance && alone?.fault === null;
    const repliesAlone = alone && (isGame || alone.size === size) ? alone.played - 1 : 0;
    if (fits) return joint === 'title' && isGame && repliesAlone > 0;
    const cells = moves.filter(isCell);
    if (joint === 'title' && (isGame || cells.length > 1)) return true;
    if (!isRound)
      return (
        isGame || Math.max(0, repliesAlone) + cells.filter(({ text }) => this.cells.includes(text)).length > 1
      );
    const isNewParagraph = joint === 'gap' && this.joints.has('line') && !this.joints.has('gap');
    const isFull = this.cells.length >= size ** 2 - 4;
    return isGame && (isNewParagraph || isFull);
  }
}
