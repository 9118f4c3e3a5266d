import { setImmediate as breathe } from 'node:timers/promises';
import { readRecords, type RecordFault } from '../../../games/reversi/records/read';
import type { Imported } from '../../../games/reversi/records/record';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';

/** A few milliseconds' work, after which live matches get their turn. */
const READS_AT_A_TIME = 300;

function refuseFault(fault: RecordFault): Refusal {
  const isIllegal = 'move' in fault && fault.rule !== 'unreadable';
  return refuse(isIllegal ? 'illegal-move' : 'invalid-record', { move: 0, text: '', ...fault });
}

/** Every game of a saved record, or the first thing wrong with it. Nothing is stored. */
export async function readGames(text: string): Promise<Result<{ games: Imported[] }>> {
  const games: Imported[] = [];
  let reads = 0;
  for (const read of readRecords(text)) {
    if (read?.ok === false) return refuseFault(read.fault);
    if (read) games.push(read.game);
    if (++reads % READS_AT_A_TIME === 0) await breathe();
  }
  return games.length > 0 ? ok({ games }) : refuse('no-record');
}
