/**
 * A backup is gzipped JSON lines: a header, each table's line followed by its rows, and an end. A row is an array of
 * its values in PostgreSQL's own text form, which is exact for every type and the same on both databases.
 */
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import split from 'split2';
import { z } from 'zod';
import { parseJson } from '../../../protocol/parse';
import { StartError } from '../../platform/base/start-error';

export const FORMAT = { format: 'parlor-backup', version: 1 } as const;

/** Far above any row that Parlor writes. */
const MAX_LINE_LENGTH = 16 * 2 ** 20;

/** What zlib says of a file that is not gzip, and the splitter of one that has no lines. */
const FOREIGN = ['incorrect header check', 'maximum buffer reached'];

const markSchema = z.object({ format: z.literal(FORMAT.format), version: z.int() });

const headerSchema = markSchema.extend({
  createdAt: z.iso.datetime(),
  /** The version of the data. */
  migrations: z.array(z.string()).min(1),
  /** Null where the site has `AUTH_SECRET` in place of a generated one. */
  secret: z.string().nullable(),
});
export type Header = z.infer<typeof headerSchema>;

const tableSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
export type TableLine = z.infer<typeof tableSchema>;

const endSchema = z.object({
  rows: z.int(),
  sequences: z.record(z.string(), z.string()),
  /** What was wrong with the site, if anything. Rows may then be missing. */
  damage: z.array(z.string()).optional(),
});
export type EndLine = z.infer<typeof endSchema>;

/** Rows stay text from one database to the other, a batch at a time. */
export type Part = TableLine | { batch: string[] } | EndLine;

const BATCH_LENGTH = 2 ** 20;

export function damaged(cause: string): StartError {
  return new StartError(`The backup is cut short or damaged: ${cause}.`);
}

/** Not `readline`, which in newer Nodes also breaks at the separators U+2028 and U+2029 in users' text. */
function linesOf(file: Readable): AsyncIterableIterator<string> {
  const lines = pipeline(file, createGunzip(), split({ maxLength: MAX_LINE_LENGTH }), () => undefined);
  return lines[Symbol.asyncIterator]() as AsyncIterableIterator<string>;
}

async function readHeader(lines: AsyncIterator<string, undefined>): Promise<Header> {
  const { value: line = '' } = await lines.next().catch((error: unknown) => {
    const { message, syscall } = error as NodeJS.ErrnoException;
    if (syscall) throw new StartError(`The backup cannot be read: ${message}`);
    if (FOREIGN.includes(message)) return { value: '' };
    throw damaged(message);
  });
  const mark = parseJson(markSchema, line);
  if (!mark.ok)
    throw new StartError('This is not a file that `parlor backup` wrote, or it has been unpacked.');
  if (mark.value.version > FORMAT.version) {
    throw new StartError(
      `The backup is from a newer version of Parlor: it has format ${mark.value.version}. Upgrade Parlor to open it.`,
    );
  }
  const header = parseJson(headerSchema, line);
  if (!header.ok) throw damaged('its first line is incomplete');
  return header.value;
}

/** The end comes only once all has been read, and gzip's checksum and the count of rows have held. */
async function* readParts(lines: AsyncIterable<string>): AsyncGenerator<Part> {
  let batch: string[] = [];
  let length = 0;
  let rows = 0;
  let end: EndLine | undefined;
  for await (const line of lines) {
    if (end) throw new Error('there is more after its end');
    const isRow = line.startsWith('[');
    if (batch.length > 0 && (!isRow || length > BATCH_LENGTH)) {
      yield { batch };
      [batch, length] = [[], 0];
    }
    if (isRow) {
      batch.push(line);
      length += line.length;
      rows++;
    } else {
      const part = parseJson(tableSchema.or(endSchema), line);
      if (!part.ok) throw new Error(`the line after row ${rows} cannot be read`);
      if ('table' in part.value) yield part.value;
      else end = part.value;
    }
  }
  if (!end) throw new Error('it has no end');
  if (end.rows !== rows) throw new Error(`it has ${rows} rows of ${end.rows}`);
  yield end;
}

export async function readBackup(file: Readable): Promise<{ header: Header; parts: AsyncIterable<Part> }> {
  const lines = linesOf(file);
  const header = await readHeader(lines);
  async function* parts(): AsyncGenerator<Part> {
    try {
      yield* readParts(lines);
    } catch (error) {
      throw damaged((error as Error).message);
    }
  }
  return { header, parts: parts() };
}
