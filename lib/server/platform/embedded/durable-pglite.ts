import fs from 'node:fs';
import path from 'node:path';
import { PGlite, type PGliteOptions, type postgresMod } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncPath } from '../base/sync-path';
import { Inventory } from './inventory';

/** The part of Emscripten's Node file system that PGlite's types leave out. */
interface EmscriptenNodeFs {
  realPath(node: unknown): string;
  node_ops: {
    setattr: (node: unknown, change: { size?: number }) => void;
    rename: (node: unknown, parent: unknown, name: string) => void;
    unlink: (parent: unknown, name: string) => void;
  };
  stream_ops: {
    setattr: (stream: { node: unknown }, change: { size?: number }) => void;
    fsync?: (stream: { nfd?: number; node: unknown }) => number;
  };
}

/** PGlite's own file system ignores fsync. This one passes it on to the disk, and keeps the folder's inventory. */
class SyncingNodeFs extends NodeFS {
  override async init(pg: PGlite, options: Partial<postgresMod.PostgresMod>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(pg, options);
    const inventory = Inventory.of(this.rootDir);
    const hook = (module: postgresMod.PostgresMod): void => {
      const nodeFs = module.NODEFS as unknown as EmscriptenNodeFs;
      addFsync(nodeFs, inventory);
      strikeBeforeLoss(nodeFs, inventory);
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), hook] } };
  }
}

function addFsync(nodeFs: EmscriptenNodeFs, inventory: Inventory): void {
  nodeFs.stream_ops.fsync = ({ nfd, node }): number => {
    const file = nodeFs.realPath(node);
    // A directory has no descriptor.
    if (nfd === undefined) syncPath(file);
    else fs.fsyncSync(nfd);
    inventory.afterSync(file);
    return 0;
  };
}

function strikeBeforeLoss(nodeFs: EmscriptenNodeFs, inventory: Inventory): void {
  const strike = (node: unknown, child = ''): void =>
    inventory.strike(path.join(nodeFs.realPath(node), child));
  const { setattr, rename, unlink } = nodeFs.node_ops;
  const setOpenAttr = nodeFs.stream_ops.setattr;
  nodeFs.node_ops.setattr = (node, change): void => {
    if (change.size !== undefined) strike(node);
    setattr(node, change);
  };
  nodeFs.stream_ops.setattr = (stream, change): void => {
    if (change.size !== undefined) strike(stream.node);
    setOpenAttr(stream, change);
  };
  nodeFs.node_ops.rename = (node, parent, name): void => {
    strike(node);
    strike(parent, name);
    rename(node, parent, name);
  };
  nodeFs.node_ops.unlink = (parent, name): void => {
    strike(parent, name);
    unlink(parent, name);
  };
}

/** `-F` turns fsync off, and PGlite's fdatasync, the default way to sync the log, does nothing. */
const DURABLE_START = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['-c', 'wal_sync_method=fsync'],
];

export function durableOptions(folder: string): PGliteOptions {
  return { fs: new SyncingNodeFs(folder), startParams: DURABLE_START };
}

/** When PostgreSQL does not start, PGlite says only that. The cause is in its log, and is thrown as `logged`. */
export async function openPglite(options: PGliteOptions): Promise<PGlite> {
  let cause: string | undefined;
  const onStderr = (line: string): boolean => {
    cause ??= /(?:FATAL|PANIC): +(.*)|^postgres: (.*)/.exec(line)?.slice(1).join('');
    return false;
  };
  return PGlite.create({ ...options, onStderr }).catch((error: unknown) => {
    throw Object.assign(error as Error, { logged: cause?.replaceAll(`${PGlite.paths.PGDATA}/`, '') });
  });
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
