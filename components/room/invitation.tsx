import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isLoopback } from '@/lib/protocol/links';
import { CopyField } from '../ui/copy-field';

export function Invitation({ link }: { link: string }): ReactNode {
  const t = useTranslations('room.invitation');
  return (
    <div className="space-y-1.5">
      <CopyField label={t('label')} text={link} />
      {isLoopback(new URL(link)) && (
        <p className="text-sm text-muted">
          {t.rich('localOnly', { code: (text) => <code className="whitespace-nowrap">{text}</code> })}
        </p>
      )}
    </div>
  );
}
