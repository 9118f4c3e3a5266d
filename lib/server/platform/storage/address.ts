/** What `DATABASE_URL` says, and what to tell an operator for whom it does not connect. */
import { StartError } from '../base/start-error';
import type { SessionSettings } from '../db/configured-client';

export interface Address {
  /** For `pg`. */
  connectionString: string;
  /** Prisma's `?schema=`. */
  schema: string | undefined;
  /** How long a start or a command waits to connect, and then for a first answer. */
  patienceMs: number;
  /** Those of the time limits that it names. */
  limits: SessionSettings;
}

/** `pg` would send these as it connects, which PgBouncer refuses. */
const LIMITS = ['lock_timeout', 'statement_timeout', 'idle_in_transaction_session_timeout'];

/** `pg` checks the certificate in full under these, with a warning that its next version will not. */
const CHECKED_IN_FULL = ['prefer', 'require', 'verify-ca'];

const PATIENCE_SECONDS = 10;

export function readAddress(url: string): Address {
  const [base = '', ...rest] = url.split('?');
  // The pairs that stay keep their spelling, because `pg` decodes an address in a way of its own.
  let pairs = rest.join('?').split('&').filter(Boolean);
  const given = Object.fromEntries([...new URLSearchParams(pairs.join('&'))].filter(([, value]) => value));
  const drop = (name: string): void => void (pairs = pairs.filter((pair) => !pair.startsWith(`${name}=`)));

  LIMITS.forEach(drop);
  // As in psql, this word names the authorities that are trusted anyway.
  const trustsSystem = given.sslrootcert === 'system';
  if (trustsSystem) drop('sslrootcert');
  if (trustsSystem || (CHECKED_IN_FULL.includes(given.sslmode ?? '') && given.uselibpqcompat !== 'true')) {
    drop('sslmode');
    pairs.push('sslmode=verify-full');
  }
  // PostgreSQL would cut a longer name short, and Prisma does not escape a quote.
  if (given.schema && (Buffer.byteLength(given.schema) > 63 || given.schema.includes('"')))
    throw new StartError('The schema in DATABASE_URL must have at most 63 bytes, and no double quote.');
  return {
    connectionString: pairs.length > 0 ? `${base}?${pairs.join('&')}` : base,
    schema: given.schema,
    patienceMs: 1000 * (Number(given.connect_timeout) > 0 ? Number(given.connect_timeout) : PATIENCE_SECONDS),
    limits: Object.fromEntries(Object.entries(given).filter(([name]) => LIMITS.includes(name))),
  };
}

/** By an error's code and message. The first that fits is given. */
const ADVICE: [RegExp, string][] = [
  [
    /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/,
    'No authority that is trusted here has signed its certificate. Add `sslrootcert=FILE` to the address, with your provider’s CA certificate in FILE, or set `sslmode=no-verify` to encrypt without checking who answers.',
  ],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use a host name that the certificate has, or beside `sslrootcert` set `sslmode=verify-ca&uselibpqcompat=true` to check only who signed it.',
  ],
  [
    /Query read timeout|timeout expired/,
    'It did not answer in time. A pooler may have no session free. `connect_timeout=SECONDS` waits longer.',
  ],
  [/does not support SSL/, 'Turn TLS on there, or set `sslmode=disable` to do without encryption.'],
  [/no encryption|SSL (off|required)/, 'If it takes only TLS, add `sslmode=verify-full` to the address.'],
  [/^E[A-Z]+ .*, (open '|read$)/, 'Check the files that `sslrootcert`, `sslcert` and `sslkey` name.'],
  [
    /unsupported startup parameter/,
    'Its pooler refuses that, so take it out of the address. `schema=NAME` names a schema.',
  ],
];

export function explainUnreachable(error: unknown): never {
  const { message, code = '' } = error as NodeJS.ErrnoException;
  const cause = (message || code).trim().replace(/[.:]$/, '');
  const advice = ADVICE.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  throw new StartError(
    `The database at DATABASE_URL cannot be reached: ${cause}.${advice ? ` ${advice}` : ''}`,
  );
}
