import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import {
  empty,
  entriesOf,
  harmInTurn,
  openFolder,
  releasedStorage,
  remove,
  scramble,
} from '../support/data-folders';

const TABLE_FILE = /\/\d+(_fsm|_vm)?$/;
/** Not overwritten here: what PostgreSQL judges for itself, and what nothing reads. */
const UNSUMMED = /\.conf$|pg_control|pg_wal|_fsm$|_vm$|base\/[14]\/|mail\//;
const SAMPLE = ['Step', 'Step_pkey', 'User', 'Secret', 'Review', 'Mail_id_seq', 'pg_class', 'pg_authid'];

it(
  'opens whole, or is refused and left as it is, whichever file or folder is removed, emptied or overwritten',
  { timeout: 600_000 },
  async () => {
    const { dataDir } = (await releasedStorage()).scratch;
    const { content, files } = await openFolder(dataDir);
    const isFile = (name: string) => fs.statSync(path.join(dataDir, name)).isFile();
    const holdsAnything = (name: string) =>
      isFile(name)
        ? fs.statSync(path.join(dataDir, name)).size > 0
        : entriesOf(path.join(dataDir, name)).length > 0;
    const names = [
      ...entriesOf(dataDir).filter((name) => !isFile(name) || !TABLE_FILE.test(name)),
      ...SAMPLE.map((name) => files[name]!),
      ...['_fsm', '_vm'].map((fork) => files.pg_class + fork),
    ];

    const opened = await harmInTurn(dataDir, content, [
      ...names.map((name): [typeof remove, string] => [remove, name]),
      ...names.filter(holdsAnything).map((name): [typeof remove, string] => [empty, name]),
      ...names
        .filter((name) => isFile(name) && holdsAnything(name) && !UNSUMMED.test(name))
        .map((name): [typeof remove, string] => [scramble, name]),
    ]);
    const harmless = [
      ...names.filter((name) => !holdsAnything(name)),
      'auth-secret',
      'database/inventory.json',
    ];
    expect(opened).toEqual(expect.arrayContaining(harmless.map((name) => `remove ${name}`)));
  },
);
