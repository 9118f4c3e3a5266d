import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { Room } from '@/lib/protocol/resources';
import type { Settings } from '@/lib/protocol/settings';
import { SettingsFields } from '../terms/settings-fields';
import { FormDialog } from '../ui/form-dialog';

interface Props {
  room: Room;
  canPass: boolean;
  offersComputer: boolean;
  onSave: (settings: Settings) => void;
  onClose: () => void;
}

function settingsOf({ game, options, clock, first, ai, rated, visibility }: Room): Settings {
  return { game, options, clock, first, ai, rated, visibility };
}

export function SettingsDialog({ room, onSave, onClose, ...fields }: Props): ReactNode {
  const t = useTranslations('room');
  const [draft, setDraft] = useState(settingsOf(room));
  return (
    <FormDialog title={t('settings')} submit={t('save')} onSubmit={() => onSave(draft)} onClose={onClose}>
      <SettingsFields {...fields} settings={draft} onChange={setDraft} />
    </FormDialog>
  );
}
