import { useTranslations } from 'next-intl';
import { useState, useTransition, type ReactNode } from 'react';
import type { Reply } from '@/lib/client/api';
import type { Settings } from '@/lib/protocol/settings';
import {
  fixedBy,
  MAX_DESCRIPTION_LENGTH,
  MAX_TITLE_LENGTH,
  type Stage,
  type Term,
} from '@/lib/protocol/tournament-terms';
import type { Tournament } from '@/lib/protocol/tournaments';
import { ADMISSIONS } from '@/lib/protocol/user';
import { useCommand } from '../../session/use-command';
import { Choice } from '../../ui/choice';
import { Field } from '../../ui/field';
import { FormDialog } from '../../ui/form-dialog';
import { Toggle } from '../../ui/toggle';
import type { Draft, DraftProps } from './draft';
import { FormatFields } from './format-fields';
import { GameFields } from './game-fields';
import { StartFields } from './start-fields';

function EntryFields({ draft: { admits, visibility, guests }, change, isOpen }: DraftProps): ReactNode {
  const t = useTranslations('tournament');
  return (
    <>
      {isOpen('admits') && (
        <Choice
          label={t('form.admits')}
          values={ADMISSIONS}
          value={admits}
          describe={(each) => t(`admits.${each}`)}
          onChange={(each) => change({ admits: each })}
        />
      )}
      <Toggle
        label={t('form.private')}
        checked={visibility === 'private'}
        onChange={(isOn) => change({ visibility: isOn ? 'private' : 'public', guests: false })}
      />
      {visibility === 'private' && admits !== 'bots' && (
        <Toggle label={t('form.guests')} checked={guests} onChange={(isOn) => change({ guests: isOn })} />
      )}
    </>
  );
}

interface Props {
  initial: Draft;
  /** How far the tournament has got, if it has been made. Terms that are fixed by then are left out. */
  stage?: Stage;
  /** Each game's default settings, if the game is still to choose. */
  games?: Settings[];
  send: (draft: Draft) => Promise<Reply<{ tournament: Tournament }>>;
  onDone: (tournament: Tournament) => void;
  onClose: () => void;
}

/** The form that makes a tournament, and that edits one. */
export function TermsDialog({ initial, stage, games = [], send, onDone, onClose }: Props): ReactNode {
  const t = useTranslations('tournament');
  const { run } = useCommand();
  const [isBusy, startTransition] = useTransition();
  const [error, setError] = useState<string | null>(null);
  const [draft, setDraft] = useState(initial);
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const isOpen = (term: Term): boolean => stage === undefined || fixedBy(term, stage) === null;
  const props = { draft, change, isOpen };

  async function submit(): Promise<void> {
    const reply = await run(() => send(draft), setError);
    if (reply.ok) startTransition(() => onDone(reply.value.tournament));
  }

  return (
    <FormDialog
      title={t(stage ? 'form.editTitle' : 'create')}
      submit={t(stage ? 'form.save' : 'submit')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => isBusy || startTransition(submit)}
      onClose={onClose}
    >
      <Field
        label={t('form.name')}
        maxLength={MAX_TITLE_LENGTH}
        value={draft.name}
        onChange={({ target }) => change({ name: target.value })}
      />
      <label className="block space-y-1.5">
        <span className="block text-sm font-medium text-muted">{t('form.description')}</span>
        <textarea
          rows={2}
          maxLength={MAX_DESCRIPTION_LENGTH}
          value={draft.description}
          onChange={({ target }) => change({ description: target.value })}
          className="block field-sizing-content max-h-48 min-h-16 w-full rounded-xl border border-edge bg-page px-3 py-2"
        />
      </label>
      <FormatFields {...props} />
      <GameFields games={games} {...props} />
      {isOpen('startsAt') && <StartFields {...props} />}
      <EntryFields {...props} />
    </FormDialog>
  );
}
