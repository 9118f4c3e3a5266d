import { cookies } from 'next/headers';
import { DAY_MS, SECOND_MS } from '../../../match/durations';

/** The longest that browsers keep one. */
const LONGEST_MS = 400 * DAY_MS;

/** Safari would forget within a week a cookie that a script had set. */
export async function setCookie(name: string, value: string, ms = LONGEST_MS): Promise<void> {
  (await cookies()).set(name, value, { maxAge: ms / SECOND_MS, sameSite: 'lax', httpOnly: true });
}
