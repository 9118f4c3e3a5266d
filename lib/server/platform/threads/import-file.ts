import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { RecordFault } from '../../../games/reversi/records/finish';
import { readRecords } from '../../../games/reversi/records/read';
import { scan } from '../../../games/reversi/records/scan';
import { isWthor, scanWthor } from '../../../games/reversi/records/wthor';
import { MAX_IMPORTED_GAMES } from '../../../protocol/limits';
import type { Locale } from '../../../protocol/locale';
import { ok, refuse, type Refusal, type Result } from '../../../protocol/refusal';
import { problemOf, TRANSLATORS } from '../language/wording';

export type JsonBytes = Uint8Array<ArrayBuffer>;

export interface ImportJob {
  file: Uint8Array<ArrayBuffer>;
  /** Of what the reply says about each game. */
  locale: Locale;
}

function refuseFault(fault: RecordFault): Refusal {
  const isIllegal = 'move' in fault && fault.rule !== 'unreadable' && fault.rule !== 'misplaced';
  return refuse(isIllegal ? 'illegal-move' : 'invalid-record', { move: 0, text: '', ...fault });
}

/** The reply with every game of a saved file, or its first fault if none can be read. Text is decoded as a browser would. */
export function importFile({ file, locale }: ImportJob): Result<JsonBytes> {
  // As JSON, a game takes a fraction of the memory that it does as an object.
  const [games, notes]: [string[], object[]] = [[], []];
  const faults: RecordFault[] = [];
  let game = 0;
  for (const read of readRecords(isWthor(file) ? scanWthor(file) : scan(legacyHookDecode(file)))) {
    if (++game > MAX_IMPORTED_GAMES) return refuse('too-many-games', { most: MAX_IMPORTED_GAMES });
    if (!read.ok) faults.push(read.fault);
    else {
      games.push(JSON.stringify(read.game));
      for (const code of read.caveats ?? [])
        notes.push({ game, code, detail: TRANSLATORS[locale](`recordNotes.${code}`, { game }) });
    }
  }
  if (games.length === 0) return faults[0] ? refuseFault(faults[0]) : refuse('no-record');

  const skipped = faults.map((fault) => {
    const { code, detail } = problemOf(refuseFault(fault), locale);
    return { game: fault.game, code, detail };
  });
  const rest = JSON.stringify({ skipped, notes: notes.length > 0 ? notes : undefined });
  return ok(new TextEncoder().encode(`{"games":[${games.join()}],${rest.slice(1)}`));
}
