import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { openRoom } from '@/lib/client/open-room';
import { AI_LEVELS, DEFAULT_AI_LEVEL } from '@/lib/games/ai';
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
  const { defaults, canPass } = entry;
  const { game } = defaults;
  const { OptionsFields } = gameUis[game];
  const { enter, isBusy } = useEnterRoom();
  const [error, setError] = useState<string | null>(null);
  const [settings, setSettings] = useState(defaults);
  const change = (part: Partial<Settings>): void => setSettings({ ...settings, ...part });

  return (
    <FormDialog
      title={t(`games.${game}.name`)}
      submit={t(settings.ai ? 'newRoom.play' : 'newRoom.create')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => enter(() => openRoom(settings), setError)}
      onClose={onClose}
    >
      <Choice
        label={t('newRoom.opponent')}
        values={['friend', 'computer'] as const}
        value={settings.ai ? 'computer' : 'friend'}
        describe={(kind) => t(`newRoom.opponents.${kind}`)}
        onChange={(kind) => change({ ai: kind === 'computer' ? DEFAULT_AI_LEVEL : undefined })}
      />
      {settings.ai && (
        <Choice
          label={t('newRoom.level')}
          values={AI_LEVELS}
          value={settings.ai}
          describe={String}
          onChange={(ai) => change({ ai })}
        />
      )}
      <OptionsFields options={settings.options} onChange={(options) => change({ options })} />
      <ClockFields clock={settings.clock} canPass={canPass} onChange={(clock) => change({ clock })} />
      <Choice
        label={t('newRoom.first')}
        values={['random', 'owner', 'visitor'] as const}
        value={settings.first}
        describe={(rule) => t(`newRoom.firstRules.${rule}`)}
        onChange={(first) => change({ first })}
      />
      {!settings.ai && (
        <Toggle label={t('newRoom.rated')} checked={settings.rated} onChange={(rated) => change({ rated })} />
      )}
      <Toggle
        label={t('newRoom.listed')}
        checked={settings.visibility === 'public'}
        onChange={(listed) => change({ visibility: listed ? 'public' : 'unlisted' })}
      />
    </FormDialog>
  );
}
