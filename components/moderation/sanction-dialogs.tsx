import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { MINUTE_MS } from '@/lib/match/durations';
import type { PlayerFile } from '@/lib/protocol/moderation';
import { spanOf } from '@/lib/protocol/span';
import { Choice } from '../ui/choice';
import { CopyField } from '../ui/copy-field';
import { FormDialog } from '../ui/form-dialog';
import { NameField } from '../ui/name-field';
import { useToast } from '../ui/toast';
import { Toggle } from '../ui/toggle';
import { ActDialog } from './act-dialog';
import { ReasonField } from './reason-field';

export interface DialogProps {
  player: PlayerFile;
  onClose: () => void;
}

const DAY = 24 * 60;
const SILENCE_MINUTES = [10, 60, DAY, 7 * DAY];

export function BanDialog({ player: { id, name, ban }, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions');
  const toast = useToast();
  const [reason, setReason] = useState(ban?.reason ?? '');
  const [cheating, setCheating] = useState(ban?.cheating ?? false);
  const [wantsRefund, setWantsRefund] = useState(false);
  const refund = cheating && wantsRefund;
  return (
    <ActDialog
      title={t('ban.title', { name })}
      text={t(cheating ? 'ban.cheatText' : 'ban.text')}
      submit={t('ban.action')}
      tone="danger"
      send={() => api('PUT /moderation/bans/{userId}', id, { reason, cheating, refund })}
      onDone={({ refunded }) => {
        onClose();
        if (refund) toast(t('ban.refunded', refunded));
      }}
      onClose={onClose}
    >
      <ReasonField required label={t('reason')} value={reason} onChange={setReason} />
      <Toggle label={t('ban.cheating')} checked={cheating} onChange={setCheating} />
      {cheating && <Toggle label={t('ban.refund')} checked={wantsRefund} onChange={setWantsRefund} />}
    </ActDialog>
  );
}

export function UnbanDialog({ player: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions');
  const [reason, setReason] = useState('');
  return (
    <ActDialog
      title={t('unban.title', { name })}
      text={t('unban.text')}
      submit={t('unban.action')}
      send={() => api('DELETE /moderation/bans/{userId}', id, { reason: reason.trim() || undefined })}
      onClose={onClose}
    >
      <ReasonField label={t('optionalReason')} value={reason} onChange={setReason} />
    </ActDialog>
  );
}

export function SilenceDialog({ player: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions');
  const [reason, setReason] = useState('');
  const [minutes, setMinutes] = useState(DAY);
  return (
    <ActDialog
      title={t('silence.title', { name })}
      text={t('silence.text')}
      submit={t('silence.action')}
      send={() => api('PUT /moderation/silences/{userId}', id, { minutes, reason })}
      onClose={onClose}
    >
      <ReasonField required label={t('reason')} value={reason} onChange={setReason} />
      <Choice
        label={t('silence.length')}
        values={SILENCE_MINUTES}
        value={minutes}
        describe={(each) => t('silence.span', spanOf(each * MINUTE_MS))}
        onChange={setMinutes}
      />
    </ActDialog>
  );
}

export function UnsilenceDialog({ player: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions.unsilence');
  return (
    <ActDialog
      title={t('title', { name })}
      text={t('text')}
      submit={t('action')}
      send={() => api('DELETE /moderation/silences/{userId}', id)}
      onClose={onClose}
    />
  );
}

export function RenameDialog({ player, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions');
  const [name, setName] = useState(player.name);
  const [reason, setReason] = useState('');
  return (
    <ActDialog
      title={t('rename.title', { name: player.name })}
      text={t('rename.text')}
      submit={t('rename.action')}
      send={() =>
        api('PATCH /moderation/players/{userId}', player.id, { name, reason: reason.trim() || undefined })
      }
      onClose={onClose}
    >
      <NameField label={t('rename.name')} value={name} onChange={setName} />
      <ReasonField label={t('optionalReason')} value={reason} onChange={setReason} />
    </ActDialog>
  );
}

export function ResetDialog({ player: { id, name }, onClose }: DialogProps): ReactNode {
  const t = useTranslations('moderation.sanctions.reset');
  const [link, setLink] = useState<string | null>(null);
  if (link !== null) {
    return (
      <FormDialog title={t('title', { name })} onClose={onClose}>
        <CopyField label={t('made')} text={link} />
      </FormDialog>
    );
  }
  return (
    <ActDialog
      title={t('title', { name })}
      text={t('text')}
      submit={t('make')}
      send={() => api('POST /moderation/players/{userId}/reset-link', id)}
      onDone={(made) => setLink(made.link)}
      onClose={onClose}
    />
  );
}
