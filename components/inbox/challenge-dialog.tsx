import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { useInbox } from './inbox-provider';
import { useCommand } from '../session/use-command';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';
import { NameField } from '../ui/name-field';
import { SettingsFields } from '../terms/settings-fields';

interface Props {
  to: string;
  catalog: CatalogEntry[];
  onClose: () => void;
}

export function ChallengeDialog({ to, catalog, onClose }: Props): ReactNode {
  const t = useTranslations();
  const { run, isBusy } = useCommand();
  const { refetch } = useInbox();
  const [name, setName] = useState(to);
  const [settings, setSettings] = useState(catalog[0]?.defaults);
  const [error, setError] = useState<string | null>(null);
  const entryOf = (game: string): CatalogEntry | undefined =>
    catalog.find(({ defaults }) => defaults.game === game);
  if (!settings) return null;

  const send = async (): Promise<void> => {
    if (!(await run(() => api('POST /challenges', { ...settings, name, ai: undefined }), setError)).ok)
      return;
    await refetch();
    onClose();
    scrollTo({ top: 0 });
  };

  return (
    <FormDialog
      title={t('challenge.title')}
      submit={t('challenge.send')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void send()}
      onClose={onClose}
    >
      <NameField label={t('challenge.name')} value={name} onChange={setName} />
      <Choice
        label={t('challenge.game')}
        values={catalog.map(({ defaults }) => defaults.game)}
        value={settings.game}
        describe={(game) => t(`games.${game}.name`)}
        onChange={(game) => setSettings(entryOf(game)?.defaults)}
      />
      <SettingsFields
        settings={settings}
        canPass={entryOf(settings.game)?.canPass ?? false}
        offersComputer={false}
        onChange={setSettings}
      />
    </FormDialog>
  );
}
