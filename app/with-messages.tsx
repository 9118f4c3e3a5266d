import { NextIntlClientProvider } from 'next-intl';
import { getLocale } from 'next-intl/server';
import type { ComponentType, ReactNode } from 'react';
import { sharedRuntime } from '@/lib/server/node/wiring/shared-runtime';
import { MESSAGES, pickMessages } from '@/lib/server/platform/language/messages';

/** Gives the browser only the messages that the build has found for a page. In development, that changes with any edit. */
export async function MessagesOf({
  page,
  children,
}: {
  page: string;
  children: ReactNode;
}): Promise<ReactNode> {
  const locale = await getLocale();
  const messages =
    process.env.NODE_ENV === 'production'
      ? pickMessages(locale, sharedRuntime().files.messageKeysOf(page))
      : MESSAGES[locale];
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

/** The build fails for a page that needs this and lacks it, or names another route. */
export function withMessages<Props extends object>(
  route: string,
  Page: ComponentType<Props>,
): (props: Props) => ReactNode {
  return (props) => (
    <MessagesOf page={route}>
      <Page {...props} />
    </MessagesOf>
  );
}
