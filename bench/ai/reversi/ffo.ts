export async function ffoRows(): Promise<string[][]> {
  // Only these sections need the reference data, and the import fails without it.
  return (await import('../../../e2e/reference/folder')).ffoRows();
}

/** Smaller endings take too little time to measure one by one. */
export function isLong([, , , empties]: string[]): boolean {
  return Number(empties) >= 20;
}
