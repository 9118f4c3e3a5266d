'use client';

import { NextIntlClientProvider, useLocale, useMessages } from 'next-intl';
import { useMemo, type ReactNode } from 'react';

type Tree = Record<string, unknown>;

/** No message is in both, so a name that both have is a group's. */
function joined(ours: Tree, theirs: Tree): Tree {
  const all = { ...ours };
  for (const [name, value] of Object.entries(theirs))
    all[name] = name in ours ? joined(ours[name] as Tree, value as Tree) : value;
  return all;
}

/** Adds a page's messages to the shell's, so that none is sent twice. */
export function PageMessages({ messages, children }: { messages: Tree; children: ReactNode }): ReactNode {
  const ofShell = useMessages();
  const all = useMemo(() => joined(ofShell, messages), [ofShell, messages]);
  return (
    <NextIntlClientProvider locale={useLocale()} messages={all}>
      {children}
    </NextIntlClientProvider>
  );
}
