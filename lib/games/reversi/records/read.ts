import { Draft } from './draft';
import type { Entry } from './entry';
import { finish, type Read } from './finish';

/** Each game in turn, or why it cannot be read. A fault spoils only its own game. */
export function* readRecords(entries: Iterable<Entry>): Generator<Read> {
  let draft = new Draft();
  let count = 0;
  function* close(): Generator<Read> {
    if (draft.flaw) yield { ok: false, fault: { game: ++count, rule: draft.flaw } };
    else for (const game of draft.games()) yield finish(game, ++count);
    draft = new Draft();
  }

  for (const entry of entries) {
    if (entry.type === 'open') yield* close();
    else if (entry.type === 'notes') Object.assign(draft.notes, entry.notes);
    else if (entry.type === 'flaw') draft.flaw ??= entry.flaw;
    else if (entry.type === 'head') {
      Object.assign(draft.head, entry.head);
      if (draft.starts.length === 0) draft.flaw ??= 'size';
    } else if (!draft.take(entry.run)) {
      yield* close();
      draft.take(entry.run);
    }
  }
  yield* close();
}
