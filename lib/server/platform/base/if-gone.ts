/** For the `catch` of work on a file that someone else may delete at any moment. */
export function ifGone(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}
