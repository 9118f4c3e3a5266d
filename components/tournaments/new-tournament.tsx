'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { tournamentPath } from '@/lib/protocol/links';
import type { Settings } from '@/lib/protocol/settings';
import { ADMISSIONS, type Admission } from '@/lib/protocol/user';
import { whyNeverRated } from '@/lib/room/rated';
import { FORMAT_NAMES, FORMATS, type FormatName } from '@/lib/tournament/formats';
import { gameUis } from '../games/registry';
import { ClockFields } from '../terms/clock-fields';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Choice } from '../ui/choice';
import { Field } from '../ui/field';
import { FormDialog } from '../ui/form-dialog';
import { Toggle } from '../ui/toggle';

const WAITS = [2, 5, 10, 30, 60];
const LENGTHS = [10, 20, 30, 60, 120];

const DRAFT = {
  name: '',
  format: 'arena' as FormatName,
  admits: 'people' as Admission,
  clock: { initialSeconds: 180, incrementSeconds: 2 },
  rated: true,
  startsInMinutes: 5,
  minutes: 30,
};

function NewTournamentDialog({
  games,
  first,
  onClose,
}: {
  games: Settings[];
  first: Settings;
  onClose: () => void;
}): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const { run } = useCommand();
  const [isBusy, startTransition] = useTransition();
  const [error, setError] = useState<string | null>(null);
  const [draft, setDraft] = useState({ ...DRAFT, game: first.game, options: first.options });
  const change = (part: Partial<typeof draft>): void => setDraft({ ...draft, ...part });
  const { OptionsFields } = gameUis[draft.game];
  const { isTimed } = FORMATS[draft.format];

  async function create(): Promise<void> {
    const minutes = isTimed ? draft.minutes : undefined;
    const reply = await run(() => api('POST /tournaments', { ...draft, minutes }), setError);
    if (reply.ok) startTransition(() => router.push(tournamentPath(reply.value.tournament.id)));
  }

  return (
    <FormDialog
      title={t('tournament.create')}
      submit={t('tournament.submit')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => startTransition(create)}
      onClose={onClose}
    >
      <Field
        label={t('tournament.name')}
        maxLength={MAX_NAME_LENGTH}
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <Choice
        label={t('tournament.format')}
        values={FORMAT_NAMES}
        value={draft.format}
        describe={(format) => t(`tournament.formats.${format}`)}
        onChange={(format) => change({ format })}
      />
      <Choice
        label={t('tournament.admitsLabel')}
        values={ADMISSIONS}
        value={draft.admits}
        describe={(admits) => t(`tournament.admits.${admits}`)}
        onChange={(admits) => change({ admits })}
      />
      <Choice
        label={t('tournament.startsIn')}
        values={WAITS}
        value={draft.startsInMinutes}
        describe={String}
        onChange={(startsInMinutes) => change({ startsInMinutes })}
      />
      {isTimed && (
        <Choice
          label={t('tournament.lasts')}
          values={LENGTHS}
          value={draft.minutes}
          describe={String}
          onChange={(minutes) => change({ minutes })}
        />
      )}
      <Choice
        label={t('challenge.game')}
        values={games.map(({ game }) => game)}
        value={draft.game}
        describe={(game) => t(`games.${game}.name`)}
        onChange={(game) => change({ game, options: games.find((each) => each.game === game)?.options })}
      />
      <OptionsFields options={draft.options} onChange={(options) => change({ options })} />
      <ClockFields
        isLive
        canPass={false}
        clock={{ ...draft.clock, onTimeout: 'lose' }}
        onChange={(clock) =>
          clock &&
          change({
            clock: { initialSeconds: clock.initialSeconds, incrementSeconds: clock.incrementSeconds },
          })
        }
      />
      {whyNeverRated(draft) === null && (
        <Toggle label={t('newRoom.rated')} checked={draft.rated} onChange={(rated) => change({ rated })} />
      )}
    </FormDialog>
  );
}

export function NewTournament({ catalog }: { catalog: CatalogEntry[] }): ReactNode {
  const t = useTranslations('tournament');
  const [isOpen, setIsOpen] = useState(false);
  const games = catalog.map(({ defaults }) => defaults);
  return (
    <>
      <Button className="max-sm:w-full" onClick={() => setIsOpen(true)}>
        {t('create')}
      </Button>
      {isOpen && games[0] && (
        <NewTournamentDialog games={games} first={games[0]} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
