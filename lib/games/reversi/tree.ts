/** A game and the other lines tried from it. A node is known by its path: the moves that lead to it, run together. */
import { Branching, tokensOf } from './branching';
import { firstState, movesOf, stateAfter, type Line } from './line';
import type { ReversiState } from './rules';

export const ROOT = '';

export interface TreeNode {
  path: string;
  parent: string | null;
  /** Empty at the root. */
  move: string;
  ply: number;
  state: ReversiState;
  /** The first is the main line. */
  children: readonly string[];
}

export type Tree = ReadonlyMap<string, TreeNode>;

/** A tree, and a node in it. */
export interface Cursor {
  tree: Tree;
  path: string;
}

export function nodeAt(tree: Tree, path: string): TreeNode {
  const node = tree.get(path);
  if (!node) throw new RangeError(`The tree has no line "${path}"`);
  return node;
}

/** The node after a move, which is added if it is new. Null if the move is not legal. */
function sprout(tree: Map<string, TreeNode>, path: string, move: string): string | null {
  const [node, child] = [nodeAt(tree, path), path + move];
  if (tree.has(child)) return child;
  const state = stateAfter(node.state, move);
  if (!state) return null;
  tree.set(path, { ...node, children: [...node.children, child] });
  tree.set(child, { path: child, parent: path, move, ply: node.ply + 1, state, children: [] });
  return child;
}

/** Plays on from the cursor for as long as the moves are legal, adding those that are new. */
export function grow({ tree, path }: Cursor, moves: readonly string[]): Cursor {
  const grown = new Map(tree);
  let end = path;
  for (const move of moves) {
    const next = sprout(grown, end, move);
    if (next === null) break;
    end = next;
  }
  return { tree: grown, path: end };
}

/** Adds each of the variations, as far as it is legal. */
export function graft({ tree, path }: Cursor, variations = ''): Cursor {
  const grown = new Map(tree);
  const place = new Branching<string | null>(ROOT);
  for (const token of tokensOf(variations)) {
    if (token === '(' || token === ')') place.bracket(token);
    else place.step(place.at === null ? null : sprout(grown, place.at, token));
  }
  return { tree: grown, path };
}

/** The cursor is at the line's end. */
export function plant(line: Line & { variations?: string }): Cursor {
  const root = { path: ROOT, parent: null, move: '', ply: 0, state: firstState(line), children: [] };
  return graft(grow({ tree: new Map([[ROOT, root]]), path: ROOT }, movesOf(line.moves)), line.variations);
}

/** The whole tree as variations of the line that ends at `end`. Undefined if it has no other line. */
export function variationsOf(tree: Tree, end: string): string | undefined {
  const write = (line: readonly TreeNode[], hasOthers: boolean): string =>
    line
      .map((node, index) => {
        const siblings = index > 0 || hasOthers ? nodeAt(tree, node.parent ?? ROOT).children : [];
        const others = siblings.filter((path) => path !== node.path);
        // Moves after the end can only be written as a line that repeats the last one.
        if (node.path === end && hasOthers && node.children.length > 0) others.push(end);
        return node.move + others.map((path) => `(${write(lineFrom(tree, path), false)})`).join('');
      })
      .join('');
  const text = write(ancestry(tree, end).slice(1), true);
  return text === end ? undefined : text;
}

/** The node and what mainly follows it. */
export function lineFrom(tree: Tree, path: string): TreeNode[] {
  const node = nodeAt(tree, path);
  return node.children[0] === undefined ? [node] : [node, ...lineFrom(tree, node.children[0])];
}

export function endOf(tree: Tree, path: string): string {
  return lineFrom(tree, path).at(-1)?.path ?? path;
}

/** The nodes from the root to this one. */
export function ancestry(tree: Tree, path: string): TreeNode[] {
  const node = nodeAt(tree, path);
  return node.parent === null ? [node] : [...ancestry(tree, node.parent), node];
}

/** The last node on the way to the cursor that `moves` pass through as well. */
export function forkFrom({ tree, path }: Cursor, moves: string): TreeNode {
  const along = movesOf(moves);
  const nodes = ancestry(tree, path);
  const parting = nodes.findIndex(({ move, ply }) => ply > 0 && move !== along[ply - 1]);
  return nodeAt(tree, nodes[parting]?.parent ?? path);
}

/** Makes the way to the cursor the main line. */
export function promote({ tree, path }: Cursor): Cursor {
  const promoted = new Map(tree);
  for (const { path: child, parent } of ancestry(tree, path)) {
    if (parent === null) continue;
    const node = nodeAt(tree, parent);
    promoted.set(parent, { ...node, children: [child, ...node.children.filter((each) => each !== child)] });
  }
  return { tree: promoted, path };
}

/** Removes the cursor's move and all that follows it, and steps back. */
export function prune(cursor: Cursor): Cursor {
  const { tree, path } = cursor;
  const { parent } = nodeAt(tree, path);
  if (parent === null) return cursor;
  const pruned = new Map(tree);
  const remove = (each: string): void => {
    pruned.delete(each);
    nodeAt(tree, each).children.forEach(remove);
  };
  remove(path);
  const node = nodeAt(tree, parent);
  return {
    tree: pruned.set(parent, { ...node, children: node.children.filter((each) => each !== path) }),
    path: parent,
  };
}
