/**
 * WTHOR's `.wtb`, the French federation's base of games. After a header, each game is three indexes into other files,
 * Black's score, Black's score with perfect play, and 60 moves as 10 × row + column. Passes are not written.
 */
import { cellName, cellPoint } from '../../cell';
import { movesOf, SKIP, type Line } from '../line';
import type { Entry } from './entry';
import { scoreOf } from './outcome';
import type { GameRecord } from './record';

const SIZE = 8;
const HEADER = { bytes: 16, count: 4, year: 10, size: 12, kind: 13 };
const GAME = { bytes: 68, score: 6, perfectScore: 7, moves: 8 };

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

/** It opens with the century of its making, which no text does, or else holds just as many games as it says. */
export function isWthor(file: Uint8Array): boolean {
  if (file.length < HEADER.bytes) return false;
  const count = viewOf(file).getUint32(HEADER.count, true);
  return file[0] === 19 || file[0] === 20 || file.length === HEADER.bytes + count * GAME.bytes;
}

/** What is no cell stays a number, which is refused as a move. */
function moveOf(code: number): string {
  const [row, column] = [Math.floor(code / 10), code % 10];
  const isCell = row >= 1 && row <= SIZE && column >= 1 && column <= SIZE;
  return isCell ? cellName((row - 1) * SIZE + column - 1, SIZE) : String(code);
}

export function* scanWthor(file: Uint8Array): Generator<Entry> {
  const view = viewOf(file);
  const [count, year] = [view.getUint32(HEADER.count, true), view.getUint16(HEADER.year, true)];
  const isOfGames = file[HEADER.kind] === 0 && (count > 0 || (file.length - HEADER.bytes) % GAME.bytes === 0);
  if (!isOfGames || ![0, SIZE].includes(view.getUint8(HEADER.size))) {
    yield { type: 'flaw', flaw: 'otherWthor' };
    return;
  }

  const tags = year > 0 ? { Date: `${year}.??.??` } : undefined;
  let at = HEADER.bytes;
  for (; at + GAME.bytes <= file.length; at += GAME.bytes) {
    const codes = file.subarray(at + GAME.moves, at + GAME.bytes);
    const played = codes.subarray(0, codes.findLastIndex((code) => code !== 0) + 1);
    const score = Math.min(view.getUint8(at + GAME.score), SIZE * SIZE);
    yield { type: 'head', head: { size: SIZE, tags, isGame: true } };
    yield { type: 'notes', notes: { result: `${score}-${SIZE * SIZE - score}` } };
    yield {
      type: 'moves',
      run: { moves: Array.from(played, (code) => ({ text: moveOf(code) })), joint: 'same' },
    };
    yield { type: 'open' };
  }
  if (at < HEADER.bytes + count * GAME.bytes) yield { type: 'flaw', flaw: 'cutShort' };
}

export function fitsWthor({ size, start }: Line): boolean {
  return size === SIZE && !start;
}

/** Every game of the format has a score, so one that is not over would come back with a result. */
export function isForWthor(record: GameRecord): boolean {
  return fitsWthor(record) && scoreOf(record).isOver;
}

/** `made` is when the file is made, and `year` that of its games. */
export function wthorHeader(
  count: number,
  made: Date,
  year = made.getUTCFullYear(),
): Uint8Array<ArrayBuffer> {
  const header = new Uint8Array(HEADER.bytes);
  const madeIn = made.getUTCFullYear();
  header.set([Math.floor(madeIn / 100), madeIn % 100, made.getUTCMonth() + 1, made.getUTCDate()]);
  viewOf(header).setUint32(HEADER.count, count, true);
  viewOf(header).setUint16(HEADER.year, year, true);
  header[HEADER.size] = SIZE;
  return header;
}

/** The format has no way to pass with a move to spare, so the moves stop at a turn lost to the clock. */
export function wthorGame(record: GameRecord): Uint8Array<ArrayBuffer> {
  const game = new Uint8Array(GAME.bytes);
  const points = movesOf(record.moves.split(SKIP)[0] ?? '').map(cellPoint);
  game[GAME.score] = game[GAME.perfectScore] = scoreOf(record).score;
  game.set(
    points.map(({ row, column }) => 10 * (row + 1) + column + 1),
    GAME.moves,
  );
  return game;
}

export function yearOf({ tags }: GameRecord): number | undefined {
  const year = /^\d{4}/.exec(tags?.Date ?? '')?.[0];
  return year === undefined ? year : Number(year);
}

export function writeWthor(record: GameRecord, made: Date): Uint8Array<ArrayBuffer> {
  return Uint8Array.from([...wthorHeader(1, made, yearOf(record)), ...wthorGame(record)]);
}
