import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Room } from '@/lib/protocol/resources';
import type { Settings } from '@/lib/protocol/settings';
import { useCommand } from '../session/use-command';
import { SettingsFields } from '../terms/settings-fields';
import { FormDialog } from '../ui/form-dialog';
import { RemovedList } from './removed-list';

interface Props {
  room: Room;
  canPass: boolean;
  offersComputer: boolean;
  onReply: (reply: Reply<{ room: Room }>) => void;
  onClose: () => void;
}

function settingsOf({ game, options, clock, first, ai, level, rated, visibility }: Room): Settings {
  return { game, options, clock, first, ai, level, rated, visibility };
}

export function SettingsDialog({ room, onReply, onClose, ...fields }: Props): ReactNode {
  const t = useTranslations('room');
  const [draft, setDraft] = useState(settingsOf(room));
  const { run, isBusy } = useCommand();
  const [error, setError] = useState<string | null>(null);

  async function save(): Promise<void> {
    // JSON would drop an undefined level, and the opponent would stay.
    const reply = await run(
      () => api('PATCH /rooms/{id}', room.id, { ...draft, ai: draft.ai ?? null }),
      setError,
    );
    onReply(reply);
    if (reply.ok) onClose();
  }

  return (
    <FormDialog
      title={t('settings')}
      submit={t('save')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void save()}
      onClose={onClose}
    >
      <SettingsFields {...fields} settings={draft} onChange={setDraft} />
      <RemovedList roomId={room.id} />
    </FormDialog>
  );
}
