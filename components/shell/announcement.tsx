import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { Button } from '../ui/button';

export default function Announcement({ id, text }: { id: string; text: string }): ReactNode {
  const t = useTranslations('announcement');
  const [dismissedId, setDismissedId] = useState<string>();
  if (id === dismissedId) return null;

  function dismiss(): void {
    setDismissedId(id);
    void api('PUT /site/dismissed', { announcementId: id });
  }
  return (
    <aside
      aria-label={t('title')}
      className="mx-3 mb-2 flex items-center gap-2 rounded-xl border border-brass bg-card py-1 pr-1 pl-3 sm:mx-4"
    >
      <p dir="auto" className="min-w-0 flex-1 py-1 wrap-anywhere whitespace-pre-line">
        {text}
      </p>
      <Button tone="plain" className="self-start text-sm" onClick={dismiss}>
        {t('dismiss')}
      </Button>
    </aside>
  );
}
