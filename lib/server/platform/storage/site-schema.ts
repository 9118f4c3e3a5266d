/** Which schema of a PostgreSQL database has the site, or is to have it. */
import pg from 'pg';
import { StartError } from '../base/start-error';
import { isForbidden } from '../failures/sql-state';
import { beginChange, type Progress } from './schema-lock';
import type { Queries } from './session';

interface Schema {
  name: string;
  hasSite: boolean;
  /** Its site is as version 0.1.0 left it, which had no table `Secret`. */
  isFromFirstVersion: boolean;
  /** An operator has said that it is to have a site of its own. */
  isClaimed: boolean;
  /** The comment on its table of migrations. */
  note: string | null;
}

/** What a server says to a new session, before Parlor has set anything. */
export interface Survey {
  schemas: Schema[];
  /** Those of `search_path` that exist, and then the others. */
  path: string[];
  role: string;
  encoding: string;
  synchronousCommit: string;
}

export interface Placement {
  /** The schema that the address leads to. */
  wanted: string;
  /** That, or `public` for a site that version 0.1.0 put there. */
  schema: string;
}

/** The comment on a schema that claims it. */
const CLAIM = 'Parlor';

const tableNamed = (name: string): string =>
  `(SELECT oid FROM pg_class WHERE relnamespace = n.oid AND relname = '${name}' AND has_table_privilege(oid, 'SELECT'))`;

/** Behind a pooler, another client may have left settings of its own in the session. */
const SURVEY = `
  SET LOCAL search_path TO DEFAULT; SET LOCAL synchronous_commit TO DEFAULT;
  SELECT current_user AS role, current_setting('server_encoding') AS encoding,
    current_setting('synchronous_commit') AS "synchronousCommit",
    current_schemas(false)::text[] || ARRAY(
      SELECT (parse_ident(part[1], false))[1]
      FROM regexp_matches(current_setting('search_path'), '"(?:[^"]|"")+"|[^", ]+', 'g') part
      WHERE part[1] NOT IN ('"$user"', '$user')) AS path,
    (SELECT json_agg(json_build_object('name', nspname, 'hasSite', ${tableNamed('Pulse')} IS NOT NULL,
        'isClaimed', obj_description(n.oid, 'pg_namespace') IS NOT DISTINCT FROM '${CLAIM}',
        'isFromFirstVersion', ${tableNamed('Secret')} IS NULL,
        'note', obj_description(${tableNamed('_prisma_migrations')}, 'pg_class')))
      FROM pg_namespace n) AS schemas`;

export async function survey(session: Queries): Promise<Survey> {
  const results = (await session.query(SURVEY)) as unknown as pg.QueryResult[];
  return results.at(-1)?.rows[0] as Survey;
}

const noteFor = (wanted: string): string => `Parlor's site for the schema ${wanted}`;

/**
 * Version 0.1.0 kept its tables in `public`, whatever schema the address named. Such a site stays there, and its first
 * start notes which schema it stands for, so that no other address is led to it. That note can be wrong or lost, so a
 * second site beside one in `public` is made only on an operator's word.
 */
export function placeSite({ schemas, path }: Survey, asked: string | undefined): Placement {
  const siteIn = (name: string): Schema | undefined =>
    schemas.find((each) => each.name === name && each.hasSite);
  const wanted = asked ?? path.find(siteIn) ?? path[0] ?? 'public';
  const inPublic = siteIn('public');
  const isClaimed = schemas.some((each) => each.name === wanted && each.isClaimed);
  if (siteIn(wanted) || !inPublic || isClaimed) return { wanted, schema: wanted };
  if (inPublic.isFromFirstVersion || inPublic.note === noteFor(wanted)) return { wanted, schema: 'public' };
  const quoted = pg.escapeIdentifier(wanted);
  throw new StartError(
    `The database has a site in the schema public, and DATABASE_URL leads to the schema ${wanted}, which has none. Set \`schema=public\` in the address to use that site, or for a second run \`CREATE SCHEMA IF NOT EXISTS ${quoted}; COMMENT ON SCHEMA ${quoted} IS '${CLAIM}'\`.`,
  );
}

/** SQL_ASCII stores any bytes as they come. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** Makes the schema ready for a migration or a restore. */
export async function prepareSchema(
  session: Queries,
  { schemas, role, encoding }: Survey,
  { wanted, schema }: Placement,
  progress: Progress,
): Promise<void> {
  const found = schemas.find(({ name }) => name === schema);
  const [quotedSchema, quotedRole] = [pg.escapeIdentifier(schema), pg.escapeIdentifier(role)];
  const inTurn = (statement: string): Promise<unknown> =>
    beginChange(session, progress).then(() => session.query(`${statement}; COMMIT`));
  if (found?.hasSite) {
    if (found.isFromFirstVersion && found.note !== noteFor(wanted))
      await inTurn(`COMMENT ON TABLE _prisma_migrations IS ${pg.escapeLiteral(noteFor(wanted))}`);
    return;
  }
  if (!WHOLE_ENCODINGS.includes(encoding)) {
    throw new StartError(
      `The database’s encoding is ${encoding}, which cannot hold every name and message. Create one with \`ENCODING 'UTF8' TEMPLATE template0\`.`,
    );
  }
  if (!found) {
    await inTurn(`CREATE SCHEMA IF NOT EXISTS ${quotedSchema}`).catch((error: unknown) => {
      if (!isForbidden(error)) throw error;
      throw new StartError(
        `The schema ${schema} does not exist, and the role ${role} may not create it. Have the database’s owner run \`CREATE SCHEMA ${quotedSchema} AUTHORIZATION ${quotedRole}\`.`,
      );
    });
  }
  const { rowCount } = await session.query(
    `SELECT WHERE has_schema_privilege($1, 'USAGE') AND has_schema_privilege($1, 'CREATE')`,
    [schema],
  );
  if (rowCount === 1) return;
  throw new StartError(
    `The role ${role} may not create tables in the schema ${schema}. Have its owner run \`GRANT USAGE, CREATE ON SCHEMA ${quotedSchema} TO ${quotedRole}\`.`,
  );
}
