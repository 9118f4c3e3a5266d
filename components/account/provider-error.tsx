import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';

/** Why GitHub or Google signed nobody in, by the `error` that the page was sent back with. */
export function ProviderError({ error }: { error: string | string[] | undefined }): ReactNode {
  const t = useTranslations();
  if (error === undefined) return null;
  return (
    <p role="alert" className="px-1 font-medium text-danger">
      {error === 'identity-taken'
        ? t('errors.identity-taken')
        : t(`account.providerErrors.${error === 'banned' || error === 'no-guests' ? error : 'failed'}`)}
    </p>
  );
}
