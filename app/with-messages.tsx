import { NextIntlClientProvider } from 'next-intl';
import { getLocale } from 'next-intl/server';
import type { ComponentType, ReactNode } from 'react';
import { PageMessages } from '@/components/shell/page-messages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';
import { MESSAGES, pickMessages } from '@/lib/server/platform/language/messages';

/** Those that the build has found for a page. In development that changes with any edit, so the shell has them all. */
async function messagesOf(page: string): Promise<Record<string, unknown>> {
  const locale = await getLocale();
  if (process.env.NODE_ENV === 'production')
    return pickMessages(locale, pageRuntime().files.messageKeysOf(page));
  return page === 'shell' ? MESSAGES[locale] : {};
}

export async function ShellMessages({ children }: { children: ReactNode }): Promise<ReactNode> {
  return <NextIntlClientProvider messages={await messagesOf('shell')}>{children}</NextIntlClientProvider>;
}

/** The build fails for a page that needs this and lacks it, or names another route. */
export function withMessages<Props extends object>(
  route: string,
  Page: ComponentType<Props>,
): (props: Props) => Promise<ReactNode> {
  return async (props) => (
    <PageMessages messages={await messagesOf(route)}>
      <Page {...props} />
    </PageMessages>
  );
}
