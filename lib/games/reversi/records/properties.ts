/** GGF and SGF, which both write a game as `(;NAME[value]NAME[value]…)`. */
import { CELL_PATTERN, cellIndex } from '../../cell';
import type { Seat } from '../../seat';
import { DISCS, EMPTY, SIZES } from '../board';
import { PASS } from '../rules';
import { PASS_WORDS, type Entry, type Notes, type WrittenMove } from './entry';
import { readNotes } from './notes';
import { positionEntry, readDiagram } from './position';

const PART = /(?<name>[a-z]+)|\[(?<value>[^\\\]]*(?:\\[^][^\\\]]*)*)\]?|(?<bracket>[()])/gi;
/** SGF also passes with no value, or with `tt`. */
const PASSES = new RegExp(`^(?:${PASS_WORDS}|tt|)$`);

interface PropertyTree {
  moves: WrittenMove[];
  values: Map<string, string[]>;
  /** Where the text goes on, or null if it ends before the game does. */
  end: number | null;
}

/** GGF follows a move with `/score/time`, and SGF may give its row as a letter. */
function moveIn(value: string): string {
  const text = value.replace(/\/[^]*|\s/g, '').toLowerCase();
  if (PASSES.test(text)) return PASS;
  return /^[a-l]{2}$/.test(text) ? `${text.charAt(0)}${parseInt(text.charAt(1), 36) - 9}` : text;
}

/** The main line takes the first branch each time, so it ends at the first closing bracket. */
function readTree(text: string, from: number): PropertyTree {
  const tree: PropertyTree = { moves: [], values: new Map(), end: null };
  let depth = 0;
  let isMainLine = true;
  let property = '';
  PART.lastIndex = from;
  for (let part = PART.exec(text); part; part = PART.exec(text)) {
    const { name, value, bracket } = part.groups ?? {};
    if (bracket === '(') depth++;
    else if (bracket) {
      isMainLine = false;
      if (--depth === 0) return { ...tree, end: PART.lastIndex };
    } else if (name) property = name.toUpperCase();
    else if (isMainLine && value !== undefined) {
      if (property === 'B' || property === 'W') {
        tree.moves.push({ text: moveIn(value), seat: property === 'B' ? 0 : 1 });
      } else {
        const values = tree.values.get(property) ?? [];
        values.push(value.replace(/\\([^])/g, '$1').trim());
        tree.values.set(property, values);
      }
    }
  }
  return tree;
}

/** SGF lists each side's discs. */
function readStones({ values, moves }: PropertyTree, size: number): Entry {
  if (!SIZES.some((each) => each === size)) return { type: 'flaw', flaw: 'size' };
  const cells = Array<string>(size * size).fill(EMPTY);
  for (const [seat, property] of [[0, 'AB'] as const, [1, 'AW'] as const]) {
    for (const cell of (values.get(property) ?? []).map(moveIn)) {
      const index = CELL_PATTERN.test(cell) ? cellIndex(cell, size) : null;
      if (index === null) return { type: 'flaw', flaw: 'position' };
      cells[index] = DISCS[seat];
    }
  }
  const side = values.get('PL')?.[0];
  const turn = side === undefined ? (moves[0]?.seat ?? 0) : /^w/i.test(side) ? 1 : 0;
  return positionEntry(cells.join(''), DISCS[turn]);
}

/** GGF has Black's margin and a letter, as in `-64.000:r`. SGF has the winner and a letter, as in `W+R`. */
function readResult(result: string): Notes {
  const [, winner, how] = /^([-+]?)[\d.]+:([rt])/i.exec(result) ?? /^([bw])\+([rt])/i.exec(result) ?? [];
  if (winner === undefined) return {};
  const loser: Seat = /[-w]/i.test(winner) ? 0 : 1;
  return { ending: { loser, reason: how?.toLowerCase() === 'r' ? 'surrender' : 'timeout' } };
}

function* entriesOf(tree: PropertyTree): Generator<Entry> {
  const value = (name: string): string | undefined => tree.values.get(name)?.[0];
  const diagram = value('BO');
  // GGF's type is the size and then letters, such as `s8r20`.
  const size = /\d+/.exec(diagram ?? value('SZ') ?? value('TY') ?? '')?.[0];

  yield { type: 'open' };
  if (tree.end === null) yield { type: 'flaw', flaw: 'unclosed' };
  if (!/^(?:2|othello|reversi)$/i.test(value('GM') ?? '2')) yield { type: 'flaw', flaw: 'otherGame' };
  yield {
    type: 'head',
    head: {
      black: value('PB'),
      white: value('PW'),
      size: size === undefined ? size : Number(size),
      isGame: true,
    },
  };
  if (diagram !== undefined) yield readDiagram(diagram.replace(/^\d+/, ''));
  else if (value('AB') ?? value('AW')) yield readStones(tree, Number(size ?? SIZES[0]));
  yield {
    type: 'notes',
    notes: { ...readResult(value('RE') ?? ''), ...readNotes(tree.values.get('C')?.at(-1) ?? '') },
  };
  yield { type: 'moves', moves: tree.moves, joint: 'same' };
  yield { type: 'open' };
}

/** Reads the game that opens at `from`, and returns where the text goes on. */
export function* readProperties(text: string, from: number): Generator<Entry, number> {
  const tree = readTree(text, from);
  yield* entriesOf(tree);
  return tree.end ?? text.length;
}
