import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { REPORT_REASONS, type ReportReason } from '@/lib/protocol/report-terms';
import type { User } from '@/lib/protocol/resources';
import { useCommand } from '../session/use-command';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';
import { useToast } from '../ui/toast';
import { ReasonField } from './reason-field';

interface Props {
  /** A spectator chooses between the two players of a match. */
  players: readonly [User, ...User[]];
  matchId?: string;
  messageId?: number;
  first?: ReportReason;
  onClose: () => void;
}

export function ReportDialog({ players, matchId, messageId, first = 'cheating', onClose }: Props): ReactNode {
  const t = useTranslations('report');
  const toast = useToast();
  const { run, isBusy } = useCommand();
  const [userId, setUserId] = useState(players[0].id);
  const [reason, setReason] = useState(first);
  const [comment, setComment] = useState('');
  const [error, setError] = useState<string | null>(null);
  const nameOf = (id: string): string => players.find((each) => each.id === id)?.name ?? '';

  async function send(): Promise<void> {
    const report = { userId, reason, matchId, messageId, comment: comment.trim() || undefined };
    if (!(await run(() => api('POST /reports', report), setError)).ok) return;
    onClose();
    toast(t('sent'));
  }

  return (
    <FormDialog
      title={t('title', { name: nameOf(userId) })}
      submit={t('send')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void send()}
      onClose={onClose}
    >
      {players.length > 1 && (
        <Choice
          label={t('player')}
          values={players.map(({ id }) => id)}
          value={userId}
          describe={nameOf}
          onChange={setUserId}
        />
      )}
      <Choice
        label={t('reason')}
        values={REPORT_REASONS}
        value={reason}
        describe={(each) => t(`reasons.${each}`)}
        onChange={setReason}
      />
      <ReasonField label={t('comment')} value={comment} onChange={setComment} />
      <p className="text-sm text-muted">
        {t('privacy')} {(messageId ?? matchId) !== undefined && t('withChat')}
      </p>
    </FormDialog>
  );
}
