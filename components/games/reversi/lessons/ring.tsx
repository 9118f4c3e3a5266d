import type { Mark } from '../baize';

/** Draws the eye to some cells, with or without a disc. */
export function ringsOn(cells: readonly string[], label: string): Map<string, Mark> {
  const content = (
    <span className="absolute inset-[12%] z-1 rounded-full border-3 border-[#ffd873] shadow-[0_0_0_1.5px_#221803]" />
  );
  return new Map(cells.map((cell) => [cell, { label, content }]));
}
