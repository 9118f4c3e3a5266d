import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import type { Settings } from '@/lib/protocol/settings';
import { gameUis } from '../games/registry';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';
import { Toggle } from '../ui/toggle';
import { ClockFields } from './clock-fields';
import { useEnterRoom } from './use-enter-room';

export function NewRoomDialog({ entry, onClose }: { entry: CatalogEntry; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const { game, defaults, canPass } = entry;
  const { OptionsFields } = gameUis[game];
  const { enter, isBusy } = useEnterRoom();
  const [error, setError] = useState<string | null>(null);
  const [settings, setSettings] = useState<Settings>({
    game,
    options: defaults,
    clock: null,
    first: 'random',
    rated: true,
    visibility: 'public',
  });
  const change = (part: Partial<Settings>): void => setSettings({ ...settings, ...part });

  return (
    <FormDialog
      title={t(`games.${game}.name`)}
      submit={t('newRoom.create')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => enter(() => api.createRoom(settings), setError)}
      onClose={onClose}
    >
      <OptionsFields options={settings.options} onChange={(options) => change({ options })} />
      <ClockFields clock={settings.clock} canPass={canPass} onChange={(clock) => change({ clock })} />
      <Choice
        label={t('newRoom.first')}
        values={['random', 'owner', 'visitor'] as const}
        value={settings.first}
        describe={(rule) => t(`newRoom.firstRules.${rule}`)}
        onChange={(first) => change({ first })}
      />
      <Toggle label={t('newRoom.rated')} checked={settings.rated} onChange={(rated) => change({ rated })} />
      <Toggle
        label={t('newRoom.listed')}
        checked={settings.visibility === 'public'}
        onChange={(listed) => change({ visibility: listed ? 'public' : 'unlisted' })}
      />
    </FormDialog>
  );
}
