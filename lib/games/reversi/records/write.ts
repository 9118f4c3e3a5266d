import { movesOf, SKIP, usualSetup } from '../line';
import { writeComment } from './notes';
import type { GameRecord } from './record';
import { writeGgf } from './write-ggf';
import { writePgn } from './write-pgn';

export const NOTATIONS = ['transcript', 'pgn', 'ggf'] as const;
export type Notation = (typeof NOTATIONS)[number];

export const FORMATS = [...NOTATIONS, 'wthor'] as const;
export type Format = (typeof FORMATS)[number];

export const EXTENSIONS: Record<Format, string> = { transcript: 'txt', pgn: 'pgn', ggf: 'ggf', wthor: 'wtb' };

function transcript(record: GameRecord): string {
  const { size, start, moves, ending, tags } = record;
  // The first two moves show the board's size, so the start position is written only where they cannot. Every program
  // reads bare moves.
  const setup = start ?? (movesOf(moves).length < 2 || moves.startsWith(SKIP) ? usualSetup(size) : null);
  // With no moves, a star keeps the next game's from being read as this one's.
  const line = [moves, writeComment(record), !ending && tags?.Result, moves === '' && '*']
    .filter(Boolean)
    .join(' ');
  return `${setup ? `${setup.board} ${setup.toMove};\n` : ''}${line}\n`;
}

export function writeRecord(record: GameRecord, notation: Notation): string {
  return { transcript, pgn: writePgn, ggf: writeGgf }[notation](record);
}
