import { parseCookie, stringifySetCookie } from 'cookie';
import { DAY_MS, SECOND_MS } from '../../../match/durations';
import { respond } from './respond';

/** The longest that browsers keep one. */
const LONGEST_MS = 400 * DAY_MS;

export interface LastingCookie {
  name: string;
  value: string;
  maxAge: number;
  path: string;
  sameSite: 'lax';
  httpOnly: true;
}

/** For the server to set. Safari would forget within a week a cookie that a script had set. */
export function lastingCookie(name: string, value: string, ms = LONGEST_MS): LastingCookie {
  return { name, value, maxAge: ms / SECOND_MS, path: '/', sameSite: 'lax', httpOnly: true };
}

export function respondWithCookies(cookies: readonly LastingCookie[]): Response {
  const response = respond(null, 204);
  for (const cookie of cookies) response.headers.append('set-cookie', stringifySetCookie(cookie));
  return response;
}

/** Of two with one name it takes the last, as next-auth does. */
export function cookiesIn(headers: Headers): Record<string, string | undefined> {
  return parseCookie((headers.get('cookie') ?? '').split(';').reverse().join(';'));
}
