import { CLASSIC_ROOT } from './classic-roots';

/** Next.js answers a path that it cannot decode with a 500. In such a path, a `%` was meant as itself. */
function decodable(path: string): string {
  try {
    decodeURIComponent(path);
    return path;
  } catch {
    return path.replaceAll('%', '%25');
  }
}

/** A request's path and query as Next.js will route them, with no scheme, host or `..` to hide one kind in another. */
export function cleanTarget(target: string): string {
  const { pathname, search } = new URL(`http://host/${target.replace(/^(https?:\/\/[^/?]*)?\/?/i, '')}`);
  return decodable(pathname).replace(CLASSIC_ROOT, (root) => root.toLowerCase()) + search;
}
