import { jsonPieces } from '../../platform/base/json-pieces';
import { KeyedQueue } from '../../platform/base/keyed-queue';
import { userRowsOf, type Duties } from '../../platform/duties/duties';

function isList(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function* piecesOf(list: AsyncIterable<unknown>): AsyncGenerator<string> {
  let separator = '';
  yield '[';
  for await (const entry of list) {
    yield* jsonPieces(entry, `${separator}\n`);
    separator = ',';
  }
  yield ']';
}

async function* documentOf(duties: readonly Duties[], userId: string, at: number): AsyncGenerator<string> {
  yield `{"exportedAt":${JSON.stringify(new Date(at))}`;
  for (const rows of userRowsOf(duties)) {
    if (typeof rows.export === 'string') continue;
    for (const [name, value] of Object.entries(await rows.export(userId))) {
      yield `,\n${JSON.stringify(name)}:`;
      yield* isList(value) ? piecesOf(value) : jsonPieces(value);
    }
  }
  yield '}\n';
}

const turns = new KeyedQueue();

/**
 * One JSON document, in pieces, so that a million matches take no more memory than thirty. A piece may take several
 * queries, so all exports together make one at a time.
 */
export async function* exportDocument(
  duties: readonly Duties[],
  userId: string,
  at: number,
): AsyncGenerator<string> {
  const pieces = documentOf(duties, userId, at);
  for (;;) {
    const piece = await turns.run('exports', () => pieces.next());
    if (piece.done) return;
    yield piece.value;
  }
}
