import { countDiscs, SIZES } from '../board';
import { isUsual, usualSetup } from '../line';
import type { Entry, Flaw, RecordHead, Joint, Notes, WrittenMove } from './entry';
import type { Imported } from './record';
import { beginReplay, extend, isFinished, type BadMove, type Playback } from './replay';
import { scan } from './scan';

/** Why a text was refused, and in which of its games, counting from 1. */
export type RecordFault = { game: number } & ({ rule: Flaw } | BadMove);

export type Read = { ok: true; game: Imported } | { ok: false; fault: RecordFault };

interface Draft {
  head: RecordHead;
  notes: Notes;
  /** One for each size that the moves so far fit, smallest first. Null before the first move. */
  replays: Playback[] | null;
}

/** What programs write for a player whom they do not know. */
const NO_NAME = /^(?:\?|-|black|white)$/i;
const MOST_NAME_LENGTH = 64;
const MOST_QUOTED_LENGTH = 20;

const USUAL_STARTS = SIZES.map((size) => beginReplay(size, usualSetup(size)));

const newDraft = (): Draft => ({ head: {}, notes: {}, replays: null });

function startsOf({ size, start }: RecordHead): Playback[] {
  const starts = USUAL_STARTS.filter((each) => each.size === (size ?? each.size));
  return start ? starts.map((each) => beginReplay(each.size, start)) : starts;
}

/** The replays that the moves fit, or else the one that got furthest. */
function attempt(replays: readonly Playback[], moves: readonly WrittenMove[]): Playback[] {
  const tried = replays.map((replay) => extend(replay, moves));
  const legal = tried.filter(({ fault }) => !fault);
  return legal.length > 0 ? legal : tried.sort((a, b) => b.played - a.played).slice(0, 1);
}

/** In plain text a new line may continue the game or start another. This decides by which reading is legal. */
function opensNewGame(before: Playback, continued: Playback, fresh: Playback, joint: Joint): boolean {
  const isApart = joint !== 'line' || isFinished(before);
  if (!continued.fault) return joint === 'title' && !fresh.fault && fresh.played > 1;
  if (!fresh.fault) return isApart || fresh.played > 1;
  const further = fresh.played - (continued.played - before.played);
  return further > 1 || (further >= 0 && isApart);
}

function nameOf(name = ''): string {
  return NO_NAME.test(name) ? '' : name.slice(0, MOST_NAME_LENGTH);
}

function finish({ head, notes }: Draft, replay: Playback, game: number): Read {
  const { size, lostTurn } = replay;
  const isExcused = notes.hasLostTurns ?? notes.ending?.reason === 'timeout';
  const fault = (isExcused ? null : lostTurn) ?? replay.fault;
  if (fault) return { ok: false, fault: { ...fault, game, text: fault.text.slice(0, MOST_QUOTED_LENGTH) } };

  const imported: Imported = {
    size,
    moves: replay.moves.join(''),
    discs: countDiscs(replay.cells.join('')),
    finished: isFinished(replay),
  };
  const names = [nameOf(head.black), nameOf(head.white)] as const;
  if (head.start && !isUsual(head.start, size)) imported.start = head.start;
  if (names.some(Boolean)) imported.names = names;
  if (notes.ending) imported.ending = notes.ending;
  return { ok: true, game: imported };
}

class Reader {
  private draft = newDraft();
  private game = 1;

  /** What the entry completes or breaks, if anything. */
  *take(entry: Entry): Generator<Read> {
    if (entry.type === 'open') yield* this.close();
    else if (entry.type === 'notes') Object.assign(this.draft.notes, entry.notes);
    else if (entry.type === 'moves') yield* this.takeMoves(entry.moves, entry.joint);
    else if (entry.type === 'flaw') yield this.refuse(entry.flaw);
    else {
      Object.assign(this.draft.head, entry.head);
      if (startsOf(this.draft.head).length === 0) yield this.refuse('size');
    }
  }

  *close(): Generator<Read> {
    const { head, replays } = this.draft;
    const [replay] = replays ?? (head.isGame ? startsOf(head) : []);
    if (replay) yield finish(this.draft, replay, this.game++);
    this.draft = newDraft();
  }

  private refuse(rule: Flaw): Read {
    return { ok: false, fault: { game: this.game, rule } };
  }

  private *takeMoves(moves: readonly WrittenMove[], joint: Joint): Generator<Read> {
    const { head, replays } = this.draft;
    let next = attempt(replays ?? startsOf(head), moves);
    if (replays?.[0] && next[0] && joint !== 'same' && (next[0].fault ?? joint === 'title')) {
      const fresh = attempt(USUAL_STARTS, moves);
      if (fresh[0] && opensNewGame(replays[0], next[0], fresh[0], joint)) {
        yield* this.close();
        next = fresh;
      }
    }
    this.draft.replays = next;
    if (next[0]?.fault) yield* this.close();
  }
}

/** Each game of a text in turn, and the first fault last. */
export function* readRecords(text: string): Generator<Read> {
  const reader = new Reader();
  for (const entry of scan(text)) {
    for (const read of reader.take(entry)) {
      yield read;
      if (!read.ok) return;
    }
  }
  yield* reader.close();
}
