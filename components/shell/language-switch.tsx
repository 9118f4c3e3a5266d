import { Languages } from 'lucide-react';
import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { leaveAfter } from '@/lib/client/session';
import { LANGUAGE_NAMES, LOCALES, type Locale } from '@/lib/protocol/locale';
import { Button } from '../ui/button';
import { useCommand } from '../session/use-command';

/** A button for each other language. Every tab loads afresh, so that its socket speaks the new one too. */
export function LanguageSwitch({ className }: { className?: string }): ReactNode {
  const current = useLocale();
  const { run } = useCommand();
  const choose = (locale: Locale): void => void run(() => leaveAfter(() => api('PUT /language', { locale })));
  return LOCALES.filter((locale) => locale !== current).map((locale) => (
    <Button key={locale} lang={locale} tone="plain" className={className} onClick={() => choose(locale)}>
      <Languages className="size-5 text-muted" />
      {LANGUAGE_NAMES[locale]}
    </Button>
  ));
}
