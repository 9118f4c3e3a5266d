import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { MINUTE_MS } from '@/lib/match/durations';
import type { User } from '@/lib/protocol/resources';
import { PlayerName } from '../players/player-name';
import { useNameOf } from '../players/use-name-of';
import { Button } from '../ui/button';
import { FormDialog } from '../ui/form-dialog';
import { NameField } from '../ui/name-field';
import { useAct, type ActProps, type DialogProps } from './use-act';
import { useRoster } from './use-roster';

interface ListProps extends Pick<ActProps, 'onChange'> {
  users: User[];
  action: string;
  undo: (userId: string) => Promise<Reply<unknown>>;
}

function UndoList({ users, action, undo, onChange }: ListProps): ReactNode {
  const { act, isBusy } = useAct(onChange);
  return (
    <ul className="empty:hidden">
      {users.map((user) => (
        <li key={user.id} className="flex items-center justify-between gap-2">
          <span className="min-w-0 wrap-anywhere">
            <PlayerName user={user} isLinked={false} />
          </span>
          <Button
            tone="plain"
            className="text-accent-text"
            aria-label={`${action}: ${user.name}`}
            isBusy={isBusy}
            onClick={() => void act(() => undo(user.id))}
          >
            {action}
          </Button>
        </li>
      ))}
    </ul>
  );
}

/** Those who have lately written in a tournament's chat, and may have withdrawn since. */
function useSpeakers(tournamentId: string): User[] {
  const [speakers, setSpeakers] = useState<User[]>([]);
  usePoll(tournamentId, MINUTE_MS, async () => {
    const reply = await api('GET /tournaments/{id}/chat', tournamentId);
    if (reply.ok) setSpeakers(reply.value.messages.map(({ from }) => from));
  });
  return speakers;
}

export function RemoveDialog({
  tournament,
  entrants,
  onChange,
  onClose,
}: DialogProps & { entrants: User[] }): ReactNode {
  const t = useTranslations('tournament.directing');
  const { act, isBusy } = useAct(onChange);
  const [error, setError] = useState<string | null>(null);
  const [userId, setUserId] = useState('');
  const [removed, nameOf] = [useRoster(tournament, 'removed'), useNameOf()];
  const { id, format } = tournament;
  const byId = new Map([...useSpeakers(id), ...entrants].map((user) => [user.id, user]));
  const present = [...byId.values()]
    .filter((user) => !removed.some((each) => each.id === user.id))
    .sort((a, b) => a.name.localeCompare(b.name));

  async function remove(): Promise<void> {
    if (await act(() => api('PUT /tournaments/{id}/removed/{userId}', id, userId), setError)) onClose();
  }

  return (
    <FormDialog
      title={t('remove')}
      submit={t('removeAction')}
      tone="danger"
      error={error}
      isBusy={isBusy}
      onSubmit={() => void remove()}
      onClose={onClose}
    >
      <label className="block space-y-1.5">
        <span className="block text-sm font-medium text-muted">{t('entrant')}</span>
        <select
          required
          value={userId}
          onChange={({ target }) => setUserId(target.value)}
          className="h-12 w-full rounded-xl border border-edge bg-page px-3 text-lg"
        >
          <option value="">{t('choose')}</option>
          {present.map((user) => (
            <option key={user.id} value={user.id}>
              {nameOf(user)}
            </option>
          ))}
        </select>
      </label>
      <p className="text-sm text-muted">
        {t('aboutRemoval', { format: format === 'round-robin' ? 'drawn' : 'paired' })}
      </p>
      <UndoList
        users={removed}
        action={t('readmit')}
        undo={(each) => api('DELETE /tournaments/{id}/removed/{userId}', id, each)}
        onChange={onChange}
      />
    </FormDialog>
  );
}

export function DirectorsDialog({ tournament, onChange, onClose }: DialogProps): ReactNode {
  const t = useTranslations();
  const { act, isBusy } = useAct(onChange);
  const [error, setError] = useState<string | null>(null);
  const [name, setName] = useState('');
  const directors = useRoster(tournament, 'directors');
  const { id } = tournament;

  async function appoint(): Promise<void> {
    setError(null);
    if (await act(() => api('POST /tournaments/{id}/directors', id, { name }), setError)) setName('');
  }

  return (
    <FormDialog
      title={t('tournament.directing.directors')}
      submit={t('tournament.directing.appoint')}
      dismiss={t('site.close')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void appoint()}
      onClose={onClose}
    >
      <NameField label={t('tournament.directing.directorName')} value={name} onChange={setName} />
      <p className="text-sm text-muted">{t('tournament.directing.aboutDirectors')}</p>
      <UndoList
        users={directors}
        action={t('tournament.directing.dismiss')}
        undo={(each) => api('DELETE /tournaments/{id}/directors/{userId}', id, each)}
        onChange={onChange}
      />
    </FormDialog>
  );
}
