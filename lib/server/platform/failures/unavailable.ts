import { adapterCause, isFromPooler, sqlState } from './sql-state';

/** A full disk, a failing one, or a server that has turned read-only: it answers, and yet can keep no step. */
const CANNOT_STORE = /^(53100|58030|25006)$/;

/** Out of connections or memory, shutting down or starting up, or cut off by a time limit. A protocol error is a bug. */
const CANNOT_SERVE = /^(0800|53|57|25P0[34]|55P03)/;

const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;

/** Prisma keeps only the code of a socket error that it does not know, so the call that failed cannot be asked for. */
const SOCKET_CODES = /^E(CONN[A-Z]+|PIPE|TIMEDOUT|(HOST|NET)(UNREACH|DOWN)|NOTFOUND|AI_AGAIN)$/;

/** `pg` gives these no code, and Prisma gives its two time limits the code of a misused transaction. */
const MESSAGES = new RegExp(
  [
    '^Connection terminated',
    '^timeout (expired|exceeded when trying to connect)$',
    '^Client has encountered a connection error',
    'Transaction API error: (Unable to start a transaction|A \\w+ cannot be executed on an expired)',
  ].join('|'),
);

/** For what Parlor itself finds wrong with the database. It is known by its name, which crosses bundles. */
export class DatabaseUnavailable extends Error {
  override name = 'DatabaseUnavailable';
}

export function cannotStore(error: unknown): boolean {
  return CANNOT_STORE.test(sqlState(error) ?? '');
}

/** Whether an error from Prisma or `pg` says that the database cannot serve now, and not that the request is at fault. */
export function isUnavailable(error: unknown): boolean {
  const state = sqlState(error);
  if (state !== undefined) return CANNOT_STORE.test(state) || CANNOT_SERVE.test(state) || isFromPooler(error);
  const { name = '', message = '', code = '', syscall } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  // A server that has stopped takes its Unix socket's file with it.
  const isSocketGone = code === 'ENOENT' && (syscall === 'connect' || name.startsWith('Prisma'));
  return (
    name === 'DatabaseUnavailable' ||
    isSocketGone ||
    ADAPTER_KINDS.test(adapterCause(error)?.kind ?? '') ||
    SOCKET_CODES.test(code) ||
    MESSAGES.test(message)
  );
}
