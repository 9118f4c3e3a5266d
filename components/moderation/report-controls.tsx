'use client';

import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useChannel } from '@/lib/client/use-realtime';
import { userChannel } from '@/lib/protocol/channels';
import { REPORT_OUTCOMES, type ReportOutcome } from '@/lib/protocol/report-terms';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { useAct } from './use-act';

/** Each asks first. The next report moves up into this one's place, where a second tap would else close it. */
export function CloseButtons({ reportId }: { reportId: string }): ReactNode {
  const t = useTranslations('moderation.close');
  const { act, isBusy } = useAct();
  const [outcome, setOutcome] = useState<ReportOutcome | null>(null);
  return (
    <div className="grid grid-cols-2 gap-2">
      {REPORT_OUTCOMES.map((each) => (
        <Button key={each} tone="quiet" isBusy={isBusy} onClick={() => setOutcome(each)}>
          {t(`${each}.action`)}
        </Button>
      ))}
      {outcome && (
        <ConfirmDialog
          title={t(`${outcome}.title`)}
          text={t(`${outcome}.text`)}
          action={t(`${outcome}.action`)}
          onConfirm={() => void act(() => api('POST /moderation/reports/{id}/close', reportId, { outcome }))}
          onClose={() => setOutcome(null)}
        />
      )}
    </div>
  );
}

export function DeleteLineButton({ messageId, text }: { messageId: number; text: string }): ReactNode {
  const t = useTranslations('moderation.deleteLine');
  const { act, isBusy } = useAct();
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button tone="plain" aria-label={t('title')} isBusy={isBusy} onClick={() => setIsAsking(true)}>
        <Trash2 className="size-4 text-muted" />
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('title')}
          text={text}
          action={t('action')}
          onConfirm={() => void act(() => api('DELETE /moderation/lines/{messageId}', String(messageId)))}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

/** Renders the page anew when a report comes in. */
export function FollowQueue(): ReactNode {
  const router = useRouter();
  const { user } = useSession();
  useChannel(user && userChannel(user.id), {
    notification: ({ notification }) => notification.kind === 'reported' && router.refresh(),
  });
  return null;
}
