import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

export function Hero(): ReactNode {
  const t = useTranslations('lobby');
  return (
    <div className="mb-5 pt-3 sm:mb-8 sm:pt-8">
      <h1 className="font-display text-4xl font-semibold tracking-tight sm:text-6xl">{t('headline')}</h1>
      <p className="mt-2 text-muted sm:mt-3 sm:text-xl">{t('pitch')}</p>
    </div>
  );
}
