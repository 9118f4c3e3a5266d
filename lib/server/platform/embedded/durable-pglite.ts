import fs from 'node:fs';
import path from 'node:path';
import { PGlite, type postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath, syncTree } from '../base/sync-path';

/** The part of Emscripten's Node file system that PGlite's types leave out. */
interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
}

/** PGlite's own file system ignores fsync. This one passes it on to the disk. */
class SyncingNodeFs extends NodeFS {
  override async init(pg: PGlite, options: Partial<postgresMod.PostgresMod>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(pg, options);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

function addFsync(module: postgresMod.PostgresMod): void {
  const nodeFs = module.NODEFS as unknown as EmscriptenNodeFs;
  nodeFs.stream_ops.fsync = ({ nfd, node }): number => {
    // A directory has no descriptor.
    if (nfd === undefined) syncPath(nodeFs.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
}

/** `-F` turns fsync off, and PGlite's fdatasync, the default way to sync the log, does nothing. */
const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

/** A folder whose creation was cut short would never open, so it gets its name only once it is whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  syncTree(draft);
  fs.renameSync(draft, folder);
  syncPath(path.dirname(folder));
}

export async function openDurablePglite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await create(folder);
  return PGlite.create({ fs: new SyncingNodeFs(folder), startParams: DURABLE_START });
}

/** The exit status with which PGlite unwinds an ordinary SQL error. */
const SQL_ERROR = 100;

/**
 * PGlite swallows whatever its PostgreSQL throws: a PANIC on a full disk, a failed fsync, a trap. It then reports
 * success for statements that it never runs. `crashed` hears of it first, and must not let the instance go on.
 */
export function onCrash({ Module }: PGlite, crashed: (error: unknown) => void): void {
  const step = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = (): void => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR) crashed(error);
      throw error;
    }
  };
}
