/** The syntax that GGF and SGF share: a game is `(;NAME[value]NAME[value]…)`, and SGF has branches in brackets. */
import { PASS } from '../rules';
import { msIn } from './durations';
import { MOST_WORDS, PASS_WORDS, type WrittenMove } from './entry';
import { matchAt } from './tokens';
import { isCell } from './words';

/**
 * A mail program may have broken a name across two lines. A value that is never closed ends where a new game starts. A `)`
 * after a move's name is a mistyped `[`, and closes nothing.
 */
const PART =
  /(?<name>[a-z]\n[a-z](?=\[)|[a-z][a-z\d]{0,98})|\[(?<value>[^\\\](]{0,99999}(?:(?:\\[^]|\((?!;\s{0,9}(?:GM|FF)\[))[^\\\](]{0,99999}){0,9999})\]?|\(|(?<![bw])\)/gi;
const NEW_GAME = /\(;\s{0,9}(?:GM|FF)\[/iy;
/** SGF also passes with no value, or with `tt`. */
const PASSES = new RegExp(`^(?:${PASS_WORDS}|tt|)$`);

const VALUE_START = /\s{0,99}\[/y;
/** Those whose value may be a cell that is no move: stones, marks on the board, and free text. */
const MAY_HOLD_CELL =
  /^(?:[CLMN]|A[BENW]|[BW][CRT]|C[OPR]|D[DT]|EV|G[CN]|ID|MA|ON|P[BCW]|R[BOUW]|S[LOQ]|T[BRW]|US|VW)$/;

export interface PropertyTree {
  moves: WrittenMove[];
  /** Of the main line, by name. */
  values: Map<string, string[]>;
  isClosed: boolean;
  /** Where the text goes on. */
  end: number;
}

interface Branch {
  line: WrittenMove[];
  /** Where in the line its first branch began. The later ones could be played in place of that move. */
  fork?: number;
}

/** SGF may give a row as a letter. */
export function cellIn(value: string): string {
  const text = value.replace(/\s/g, '').toLowerCase();
  if (PASSES.test(text)) return PASS;
  return /^[a-l]{2}$/.test(text) ? `${text.charAt(0)}${parseInt(text.charAt(1), 36) - 9}` : text;
}

/** Whether a word between values is what is left of a move that lost a bracket: `Bc3`, `c3`, SGF's `Bcc`, or a bare `B`. */
function isBrokenMove(word: string, text: string, end: number): boolean {
  return /[a-l]\d/i.test(word) || (/^[BW](?:[a-l]{2})?$/.test(word) && !matchAt(VALUE_START, text, end));
}

/** Null for a value that is no move, and could be none under a mistyped name. */
function moveIn(property: string, value: string): WrittenMove | null {
  // GGF follows a move with `/score/time`.
  const [cell = '', , time] = value.split('/', 3);
  const isMove = property === 'B' || property === 'W';
  // One that is not closed has swallowed the next.
  if (isMove && !value.includes('['))
    return { text: cellIn(cell), seat: property === 'B' ? 0 : 1, spentMs: msIn(time?.replace('\n', '')) };
  const isMisplaced = isMove || (!MAY_HOLD_CELL.test(property) && isCell({ text: cellIn(cell) }));
  return isMisplaced ? { text: `${property}[${value}]`, isMisplaced } : null;
}

/** The main line takes the first branch each time. */
function branchOff(parent: Branch): Branch {
  if (parent.fork === undefined) {
    parent.fork = parent.line.length;
    return { line: parent.line };
  }
  const line: WrittenMove[] = [];
  const move = parent.line[parent.fork];
  if (move) (move.asides ??= []).push(line);
  return { line };
}

/** A game that is never closed ends where the next begins, so that it spoils no other. */
export function readTree(text: string, from: number): PropertyTree {
  const moves: WrittenMove[] = [];
  const values = new Map<string, string[]>();
  const branches: Branch[] = [{ line: moves }];
  // What is past the room for side lines goes nowhere.
  const unkept: Branch = { line: [] };
  let [property, room] = ['', MOST_WORDS];
  for (let part = matchAt(PART, text, from + 1); part; part = PART.exec(text)) {
    const { name, value } = part.groups ?? {};
    if (part[0] === '(' && matchAt(NEW_GAME, text, part.index))
      return { moves, values, isClosed: false, end: part.index };

    const branch = branches.at(-1) ?? { line: moves };
    const move = value === undefined ? null : moveIn(property, value);
    if (name) property = name.replace('\n', '').toUpperCase();
    if (name && !isBrokenMove(name, text, PART.lastIndex)) continue;

    if (part[0] === '(') branches.push(room-- > 0 ? branchOff(branch) : unkept);
    else if (part[0] === ')') branches.pop();
    else if (branch.line === moves ? moves.length > MOST_WORDS : room-- <= 0) continue;
    else if (name) branch.line.push({ text: name, isMisplaced: true });
    else if (move) branch.line.push(move);
    else if (branch.line === moves) {
      const others = values.get(property) ?? [];
      others.push((value ?? '').replace(/\\([^])/g, '$1').trim());
      values.set(property, others);
    }
    if (branches.length === 0) return { moves, values, isClosed: true, end: PART.lastIndex };
  }
  return { moves, values, isClosed: false, end: text.length };
}
