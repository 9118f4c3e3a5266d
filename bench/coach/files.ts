import { range } from '../../lib/games/range';
import type { GameRecord } from '../../lib/games/reversi/records/record';
import { writeRecord, type Format } from '../../lib/games/reversi/records/write';
import { wthorGame, wthorHeader } from '../../lib/games/reversi/records/wthor';
import { playGame } from './games';

const DIFFERENT_GAMES = 100;

let records: GameRecord[] | undefined;

/** As many whole random 8×8 games as fit in so many bytes, with names and an event where the format has them. */
export function fileOf(format: Format, bytes: number): Uint8Array<ArrayBuffer> {
  records ??= range(DIFFERENT_GAMES).map((seed) => ({
    ...playGame(8, [1, 1], seed).line,
    names: [`Player ${seed}`, `Player ${seed + 1}`],
    tags: { Event: 'Benchmark', Date: '2025.01.30' },
  }));
  const written = records.map((record) =>
    format === 'wthor' ? wthorGame(record) : Buffer.from(writeRecord(record, format)),
  );
  const headerOf = (count: number): Uint8Array =>
    format === 'wthor' ? wthorHeader(count, new Date()) : new Uint8Array();

  const games: Uint8Array[] = [];
  for (
    let room = bytes - headerOf(0).length, game;
    (game = written[games.length % written.length]) && game.length <= room;
    room -= game.length
  )
    games.push(game);
  return Uint8Array.from(Buffer.concat([headerOf(games.length), ...games]));
}
