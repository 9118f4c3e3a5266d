/** The rows of the FFO test positions: id, board, side to move, empty cells, score and best moves. */
export async function ffoRows(): Promise<string[][]> {
  // Only these sections need the reference data, and the import fails without it.
  const { lines } = await import('../../../e2e/reference/folder');
  return lines('ffo-endgames.tsv')
    .slice(1)
    .map((line) => line.split('\t'));
}

/** Smaller endings take too little time to measure one by one. */
export function isLong([, , , empties]: string[]): boolean {
  return Number(empties) >= 20;
}
