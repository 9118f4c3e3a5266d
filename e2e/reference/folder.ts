import fs from 'node:fs';
import path from 'node:path';

const folder = process.env.REFERENCE_DIR;
if (!folder) throw new Error('Set REFERENCE_DIR to the folder of reference data: see docs/development.md.');

export const bytesOf = (file: string) => fs.readFileSync(path.join(folder, file));
export const textOf = (file: string) => bytesOf(file).toString();
export const lines = (file: string) => textOf(file).trim().split('\n');

/** The FFO test positions: id, board, side to move, empty cells, score, best moves and every move's score. */
export function ffoRows(): string[][] {
  return lines('ffo-endgames.tsv')
    .slice(1)
    .map((line) => line.split('\t'));
}
