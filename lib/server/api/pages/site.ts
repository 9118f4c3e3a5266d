import { cookies } from 'next/headers';
import type { Site } from '../../../protocol/site';
import type { Needs } from '../../features/feature';
import type { Session } from '../../people/sessions/sessions';
import { setCookie } from '../http/lasting-cookie';

const DISMISSED_COOKIE = 'dismissed';

/** The site as a reader sees it. A stranger to a members' site learns its name alone. */
export async function siteFor(
  { access, face }: Needs<'access' | 'face'>,
  session: Session | null,
): Promise<Site> {
  const { name, logo, welcome, announcement } = await face.read();
  if (access === 'members' && !session) return { access, name, logo: null, welcome: '', announcement: null };
  const isDismissed = announcement?.id === (await cookies()).get(DISMISSED_COOKIE)?.value;
  return { access, name, logo, welcome, announcement: isDismissed ? null : announcement };
}

export function dismissAnnouncement(id: string): Promise<void> {
  return setCookie(DISMISSED_COOKIE, id);
}
