import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { readRecords, type RecordFault } from '../../../games/reversi/records/read';
import type { Imported } from '../../../games/reversi/records/record';
import { MAX_IMPORTED_GAMES } from '../../../protocol/limits';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';

export type JsonBytes = Uint8Array<ArrayBuffer>;

function refuseFault(fault: RecordFault): Refusal {
  const isIllegal = 'move' in fault && fault.rule !== 'unreadable';
  return refuse(isIllegal ? 'illegal-move' : 'invalid-record', { move: 0, text: '', ...fault });
}

/** The reply with every game of a saved file, or the first thing wrong with it. It is decoded as a browser would. */
export function importFile(file: Uint8Array): Result<JsonBytes> {
  const games: Imported[] = [];
  for (const read of readRecords(legacyHookDecode(file))) {
    if (!read.ok) return refuseFault(read.fault);
    if (games.length === MAX_IMPORTED_GAMES) return refuse('too-many-games', { most: MAX_IMPORTED_GAMES });
    games.push(read.game);
  }
  return games.length > 0 ? ok(new TextEncoder().encode(JSON.stringify({ games }))) : refuse('no-record');
}
