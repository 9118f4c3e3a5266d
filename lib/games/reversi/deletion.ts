/** Taking back the deletion of a part of a tree. */
import { ancestry, nodeAt, type Cursor, type Tree, type TreeNode } from './tree';

/** The cursor's move and all that follows it, which `prune` would remove. */
export function branchAt({ tree, path }: Cursor): TreeNode[] {
  const node = nodeAt(tree, path);
  return [node, ...node.children.flatMap((child) => branchAt({ tree, path: child }))];
}

/** Puts what was pruned at `pruned` back in its place among the other lines, and keeps what has been added since. */
export function unprune(tree: Tree, pruned: Cursor): Cursor {
  const restored = new Map(tree);
  const nodes = [...ancestry(pruned.tree, pruned.path), ...branchAt(pruned)];
  const paths = new Set(nodes.map(({ path }) => path));
  for (const node of nodes) {
    const now = tree.get(node.path)?.children ?? [];
    const earlier = node.children.filter((child) => paths.has(child) || now.includes(child));
    restored.set(node.path, { ...node, children: [...new Set([...earlier, ...now])] });
  }
  return { tree: restored, path: pruned.path };
}
