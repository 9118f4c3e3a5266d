import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useSite } from '../ui/use-site';

/** On a desktop it is as high as the live game beside it, so that no button moves when one starts. */
export function Hero(): ReactNode {
  const t = useTranslations('lobby');
  const { access, welcome } = useSite();
  return (
    <div className="flex flex-col justify-center not-tall:-mb-4 max-sm:-mb-4 sm:col-span-2 lg:tall:col-span-1 lg:tall:min-h-47">
      <h1 className="font-display text-4xl font-semibold tracking-tight not-tall:text-2xl sm:tall:text-6xl">
        {t('headline')}
      </h1>
      <p
        dir="auto"
        className="mt-2 wrap-anywhere whitespace-pre-line text-muted not-tall:hidden sm:mt-3 sm:text-xl"
      >
        {welcome || t('pitch', { access })}
      </p>
    </div>
  );
}
