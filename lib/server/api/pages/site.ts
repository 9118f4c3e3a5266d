import type { Site } from '../../../protocol/site';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import type { FaceStore } from '../../platform/face/face-store';
import { cookiesIn, lastingCookie, respondWithCookies } from '../http/lasting-cookie';

const DISMISSED_COOKIE = 'dismissed';

/** The site as a reader sees it. A stranger to a members' site learns its name alone. */
export async function siteFor(
  { access, face }: Needs<'access'> & { face: Pick<FaceStore, 'read'> },
  session: Session | null,
  headers: Headers,
): Promise<Site> {
  const { name, logo, welcome, announcement } = await face.read();
  if (access === 'members' && !session) return { access, name, logo: null, welcome: '', announcement: null };
  const isDismissed = announcement?.id === cookiesIn(headers)[DISMISSED_COOKIE];
  return { access, name, logo, welcome, announcement: isDismissed ? null : announcement };
}

export function dismissAnnouncement(id: string): Response {
  return respondWithCookies([lastingCookie(DISMISSED_COOKIE, id)]);
}
