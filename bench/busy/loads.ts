import fs from 'node:fs';
import { MAX_FILE_BYTES } from '../../lib/protocol/limits';
import { fileOf } from '../coach/files';
import { get } from '../http';
import type { Call } from './callers';
import { fillPath, furnish, type Examples } from './examples';
import type { Site } from './site';

export interface Load {
  kind: 'Pages' | 'Reads' | 'Writes' | 'Imports';
  name: string;
  callers: number;
  prepare(): Call | Promise<Call>;
}

interface Operation {
  requestBody?: { content: Record<string, { schema: { required?: string[] } }> };
}

const CALLERS = 20;

const pgnOf = (bytes: number): Buffer => Buffer.from(fileOf('pgn', bytes));

const IMPORTS: Record<string, { callers: number; file: () => Buffer }> = {
  'An import of 0.8 MB of PGN': { callers: 1, file: () => pgnOf(MAX_FILE_BYTES / 10) },
  'An import of 8 MB of PGN': { callers: 1, file: () => pgnOf(MAX_FILE_BYTES) },
  'An import of 8 MB of PGN, 3 at once': { callers: 3, file: () => pgnOf(MAX_FILE_BYTES) },
  'An import of dashes and 990,000 x': {
    callers: 9,
    file: () => Buffer.from(`${'-'.repeat(62)}${'x'.repeat(990_000)}a`),
  },
  'An import of 200,000 games': { callers: 9, file: () => Buffer.from('f5d6\n'.repeat(200_000)) },
};

function pages({ url, regular }: Site, examples: Examples): Load[] {
  const files = fs.readdirSync('app', { recursive: true, encoding: 'utf8' }).map((file) => `/${file}`);
  const paths = files
    .filter((file) => file.endsWith('/page.tsx'))
    .map((file) => file.slice(0, -'/page.tsx'.length) || '/');
  const script = fs.readdirSync('.next/static/chunks').find((name) => name.endsWith('.js')) ?? '';
  return [...paths.sort(), '/missing', '/offline', '/reference', `/_next/static/chunks/${script}`].map(
    (path) => ({
      kind: 'Pages',
      name: path.startsWith('/_next') ? 'A script' : path,
      callers: CALLERS,
      prepare: () => ({
        method: 'GET',
        url: url + fillPath(path, examples),
        headers: { cookie: regular.cookie },
      }),
    }),
  );
}

/** The fields that an operation requires, in the form that it takes. */
function bodyOf(
  path: string,
  { requestBody }: Operation,
  examples: Examples,
): { type: string; body?: string } {
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? ['application/json'];
  if (!content) return { type };
  if (type === 'text/plain') return { type, body: String(examples.moves) };
  const fields = Object.fromEntries(
    (content.schema.required ?? []).map((name) => [name, examples[`${path} ${name}`] ?? examples[name]]),
  );
  const asText = (): string[][] => Object.entries(fields).map(([name, value]) => [name, String(value)]);
  return {
    type,
    body: type === 'application/json' ? JSON.stringify(fields) : String(new URLSearchParams(asText())),
  };
}

/** A write may use up what it names, its member included, so each gets its own. */
async function routes(site: Site, examples: Examples, matches: Examples): Promise<Load[]> {
  const { url, api, regular } = site;
  const { paths } = await get<{ paths: Record<string, Record<string, Operation>> }>(
    `${api}/openapi.json`,
    regular.token,
  );
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, operation]): Load => {
      const [method, isRead] = [verb.toUpperCase(), verb === 'get'];
      return {
        kind: isRead ? 'Reads' : 'Writes',
        name: `${method} ${path}`,
        callers: CALLERS,
        async prepare(): Promise<Call> {
          const member = isRead ? regular : await site.nextMember();
          const own = isRead
            ? examples
            : { ...(await furnish(site, member, await site.nextMember())), ...matches };
          const { type, body } = bodyOf(path, operation, own);
          const headers = { authorization: `Bearer ${member.token}`, 'content-type': type };
          return { method, url: url + fillPath(path, own), headers, body };
        },
      };
    }),
  );
}

/** Every page of `app/` and every operation of the OpenAPI document. Pages and reads get the largest things there are. */
export async function allLoads(
  site: Site,
  ids: Record<'room' | 'finishedMatch' | 'arena', string>,
): Promise<Load[]> {
  const matches = Object.fromEntries(
    ['matches id', 'export id', 'review id', '/api/v1/puzzles/mistakes matchId'].map((name) => [
      name,
      ids.finishedMatch,
    ]),
  );
  const examples = {
    ...(await furnish(site, site.regular, await site.nextMember())),
    ...matches,
    ...{ 'rooms id': ids.room, 'tournaments id': ids.arena },
  };
  const imports = Object.entries(IMPORTS).map(([name, { callers, file }]): Load => ({
    kind: 'Imports',
    name,
    callers,
    prepare: () => ({ method: 'POST', url: `${site.api}/reversi/import`, headers: {}, body: file() }),
  }));
  const operations = await routes(site, examples, matches);
  const ofKind = (kind: Load['kind']): Load[] => operations.filter((load) => load.kind === kind);
  return [...pages(site, examples), ...ofKind('Reads'), ...ofKind('Writes'), ...imports];
}
