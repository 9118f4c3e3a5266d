/** All that a stranger can reach on a members' site. None of it may tell of a member, or of anything that they do. */
import type { Routes } from '../../../protocol/route-spec';
import { ROUTES } from '../../../protocol/routes/table';

const PATHS = [
  // The ways in to an account, and the links in mail, each of which has a secret of its own.
  /^\/(sign-in|register|reset|(reset|join)\/[^/]+)$/,
  /^\/(api\/)?mail(\/[\w-]+){1,2}$/,
  /^\/api\/auth(\/\w+){1,2}$/,
  /^\/api\/(health|ready)$/,
  // Files that are the same on every site, and the manifest, which gives a stranger the name alone.
  /^\/(_next\/static\/|icons\/\w+\.png$|icon\.svg$|apple-icon\.png$|manifest\.webmanifest$)/,
  // A phone fetches an app's icon with no cookie. Only those who are let in are told the logo's id.
  /^\/logo\/\w+\/\w+\.png$/,
];

const OPERATIONS = new Set(
  Object.entries(ROUTES as Routes).flatMap(([path, specs]) =>
    Object.entries(specs).flatMap(([method, { entrance }]) => (entrance ? `${method} /api/v1${path}` : [])),
  ),
);

/** `target` is as `cleanTarget` leaves it. */
export function isEntrance(method: string, target: string): boolean {
  const [path = ''] = target.split('?');
  return OPERATIONS.has(`${method} ${path}`) || PATHS.some((pattern) => pattern.test(path));
}
