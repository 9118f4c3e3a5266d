/**
 * A site's secret encrypts its cookies, so under another one every browser is signed out, and guests for good. The
 * database therefore keeps a generated secret with the data, and of `AUTH_SECRET` a fingerprint to know it by.
 */
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Pool } from 'pg';
import { StartError } from '../base/start-error';
import { SHORTEST_SECRET, type Config } from '../config/config';
import { fingerprintOf } from '../peers/fingerprint';
import { hasTable, type Queries } from './session';

export type SecretSettings = Pick<Config, 'dataDir'> & Partial<Pick<Config, 'authSecret' | 'wasSecretCut'>>;

interface Stored {
  fingerprint: string;
  generated: string | null;
}

const LAST_TO_SERVE = `WHERE "seenAt" > (SELECT max("aliveAt") FROM "Pulse") - interval '5 s'`;

function refusal(reason: string): StartError {
  return new StartError(
    `${reason} To go on with another secret, which signs every browser out and guests for good, run \`parlor reset-secret\`.`,
  );
}

/** Data of any version is asked, so the table may not be there. */
async function firstRow<Row>(session: Queries, table: string, condition = ''): Promise<Row | undefined> {
  if (!(await hasTable(session, table))) return undefined;
  return (await session.query(`SELECT * FROM "${table}" ${condition} LIMIT 1`)).rows[0] as Row | undefined;
}

/** Where version 0.1.0 kept the secret that it generated. */
function secretFile(dataDir: string): string {
  return path.join(dataDir, 'auth-secret');
}

function readSecretFile({ authSecret, dataDir }: SecretSettings): string | null {
  if (authSecret !== undefined || !fs.existsSync(secretFile(dataDir))) return null;
  const secret = fs.readFileSync(secretFile(dataDir), 'utf8').trim();
  return secret.length < SHORTEST_SECRET ? null : secret;
}

function generatedOf(stored: Stored | undefined, settings: SecretSettings): string | null {
  return stored ? stored.generated : readSecretFile(settings);
}

/** Null for a site whose secret is `AUTH_SECRET`. */
export async function generatedSecret(session: Queries, settings: SecretSettings): Promise<string | null> {
  return generatedOf(await firstRow<Stored>(session, 'Secret'), settings);
}

/** The site's own secret, or null if it may have any. Refuses settings that would give it another. It writes nothing. */
export async function findSecret(session: Pool, settings: SecretSettings): Promise<string | null> {
  const { authSecret, dataDir, wasSecretCut } = settings;
  const stored = await firstRow<Stored>(session, 'Secret');
  const secret = authSecret ?? generatedOf(stored, settings);
  // Version 0.1.0 stored no secret, but a node of it that is running, or was killed, has left its fingerprint.
  const known = stored ?? (await firstRow<Pick<Stored, 'fingerprint'>>(session, 'Node', LAST_TO_SERVE));
  if (known && secret !== null && fingerprintOf(secret) === known.fingerprint) return secret;
  if (!known && !(await firstRow(session, 'Session'))) return secret;

  if (wasSecretCut && !stored) {
    throw refusal(
      'AUTH_SECRET in .env has a $, which version 0.1.0 expanded, so this site has had another secret. Write it as it was read then: without each $ and the letters, digits and _ that follow it.',
    );
  }
  if (secret === null) {
    throw refusal(
      stored
        ? 'This site’s secret is an AUTH_SECRET, and none is set. Set it as it was.'
        : `This site’s secret is missing. Set AUTH_SECRET as it was, or put ${secretFile(dataDir)} back.`,
    );
  }
  if (!known) return secret;
  throw refusal(
    stored?.generated
      ? 'AUTH_SECRET is not this site’s secret, which was generated. Unset it.'
      : 'This site has another secret. Set AUTH_SECRET as it was, and to the same value on every node.',
  );
}

/** Stores a secret, unless the site has one. Of nodes that start together, the first decides. */
export async function storeSecret(session: Pool, secret: string, isGenerated: boolean): Promise<void> {
  await session.query(
    'INSERT INTO "Secret" (id, fingerprint, generated) VALUES (1, $1, $2) ON CONFLICT DO NOTHING',
    [fingerprintOf(secret), isGenerated ? secret : null],
  );
}

function generate(): string {
  return randomBytes(32).toString('base64url');
}

/** The secret to serve with. A site that has stored none yet keeps this one from now on. */
export async function settleSecret(session: Pool, settings: SecretSettings): Promise<string> {
  const secret = (await findSecret(session, settings)) ?? generate();
  await storeSecret(session, secret, settings.authSecret === undefined);
  return (await findSecret(session, settings)) ?? secret;
}

/** Makes `AUTH_SECRET` the site's secret, or else a new one. */
export async function replaceSecret(session: Pool, { authSecret }: SecretSettings): Promise<void> {
  await session.query('BEGIN; DELETE FROM "Secret"');
  await storeSecret(session, authSecret ?? generate(), authSecret === undefined);
  await session.query('COMMIT');
}
