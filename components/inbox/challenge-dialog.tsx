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
import type { GameName } from '@/lib/games/registry';
import type { Settings } from '@/lib/protocol/settings';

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
  const [terms, setTerms] = useState(catalog[0]?.defaults);
  // Only the options are a game's own, so only they change with it.
  const [optionsByGame, setOptionsByGame] = useState<Partial<Record<GameName, object>>>({});
  const [error, setError] = useState<string | null>(null);
  const entry = catalog.find(({ defaults }) => defaults.game === terms?.game);
  if (!terms || !entry) return null;
  const { game, clock } = terms;
  const settings: Settings = {
    ...terms,
    options: optionsByGame[game] ?? entry.defaults.options,
    clock: clock && !entry.canPass ? { ...clock, onTimeout: 'lose' } : clock,
  };

  function change(changed: Settings): void {
    setTerms(changed);
    setOptionsByGame({ ...optionsByGame, [game]: changed.options });
  }

  const send = async (): Promise<void> => {
    if (
      !(
        await run(
          () => api('POST /challenges', { ...settings, name, ai: undefined, level: undefined }),
          setError,
        )
      ).ok
    )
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
        describe={(each) => t(`games.${each}.name`)}
        onChange={(chosen) => setTerms({ ...terms, game: chosen })}
      />
      <SettingsFields settings={settings} canPass={entry.canPass} offersComputer={false} onChange={change} />
    </FormDialog>
  );
}
