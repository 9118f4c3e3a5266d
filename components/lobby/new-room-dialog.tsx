import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { openRoom } from '@/lib/client/open-room';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { FormDialog } from '../ui/form-dialog';
import { SettingsFields } from '../terms/settings-fields';
import { useEnterRoom } from '../session/use-enter-room';

export function NewRoomDialog({ entry, onClose }: { entry: CatalogEntry; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { enter, isBusy } = useEnterRoom();
  const [error, setError] = useState<string | null>(null);
  const [settings, setSettings] = useState(entry.defaults);

  return (
    <FormDialog
      title={t(`games.${settings.game}.name`)}
      submit={t(settings.ai ? 'newRoom.play' : 'newRoom.create')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => enter(() => openRoom(settings), setError)}
      onClose={onClose}
    >
      <SettingsFields settings={settings} canPass={entry.canPass} offersComputer onChange={setSettings} />
    </FormDialog>
  );
}
