import { notFound, redirect } from 'next/navigation';
import type { ComponentType, ReactNode } from 'react';
import { MODERATION_PATH, signInPath } from '@/lib/protocol/links';
import { isRegistered } from '@/lib/protocol/user';
import { isPageForModerator, pageUser } from '@/lib/server/node/renderer/page-user';

/** Each page asks for itself, since a layout is not rendered again on the way from one of its pages to another. */
export function forModerators<Props extends object>(
  Page: ComponentType<Props>,
): (props: Props) => Promise<ReactNode> {
  return async (props) => {
    if (await isPageForModerator()) return <Page {...props} />;
    const user = await pageUser();
    return user && isRegistered(user) ? notFound() : redirect(signInPath(MODERATION_PATH));
  };
}
