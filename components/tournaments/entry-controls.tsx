import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { roomPath } from '@/lib/protocol/links';
import type { Role, Tournament } from '@/lib/protocol/tournaments';
import { FORMATS } from '@/lib/tournament/formats';

import { Button, buttonClass } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { Link } from '../ui/link';
import { RegisterNote } from './register-note';
import { useTimeLeft, type TimedProps } from './timing';
import { useAct, type ActProps } from './use-act';

/** The other reasons not to offer Join can be read from the tournament's summary. */
const NOTE_BY_REFUSAL = {
  'entrant-removed': 'removed',
  'tournament-full': 'full',
  'not-welcome': 'unwelcome',
} as const;

function useNote(
  { status, settings }: Tournament,
  { entry, isWithdrawn, joinRefusal }: Role,
): string | undefined {
  const t = useTranslations('tournament');
  const [, refused] = Object.entries(NOTE_BY_REFUSAL).find(([code]) => code === joinRefusal) ?? [];
  if (refused) return t(`entry.${refused}`);
  if (isWithdrawn) return t(joinRefusal === null ? 'entry.mayReturn' : 'entry.withdrawn');
  if (!entry || entry.roomId !== null) return undefined;
  if (!entry.active) return t('entry.done');
  if (settings.clock?.daysPerMove) return t('waitingDays');
  return t(status === 'scheduled' ? 'entry.entered' : 'waiting');
}

interface Props extends TimedProps, ActProps {
  role: Role;
}

/** An arena closes by the clock, with no push to say so. */
function onceClosed(role: Role): Role {
  return { ...role, entry: role.entry && { ...role.entry, active: false }, joinRefusal: 'tournament-over' };
}

export function EntryControls({ tournament, now, role: known, onChange }: Props): ReactNode {
  const t = useTranslations('tournament');
  const { act, isBusy } = useAct(onChange);
  const [isAsking, setIsAsking] = useState(false);
  const role = (useTimeLeft({ tournament, now }) ?? Infinity) > 0 ? known : onceClosed(known);
  const note = useNote(tournament, role);
  const { id, format, status } = tournament;
  const { active = false, roomId = null } = role.entry ?? {};
  const mayJoin = role.joinRefusal === null && (role.entry === null || role.isWithdrawn);
  const isForGood = status === 'running' && !FORMATS[format].takesLateEntries;

  const send = (method: 'PUT' | 'DELETE'): void =>
    void act(() => api(`${method} /tournaments/{id}/entry`, id));

  if (role.joinRefusal === 'not-registered') return <RegisterNote />;
  return (
    <>
      <div className="flex flex-wrap gap-2 *:flex-auto empty:hidden">
        {roomId !== null && (
          <Link href={roomPath(roomId)} className={buttonClass('primary')}>
            {t('toGame')}
          </Link>
        )}
        {(mayJoin || active) && (
          <Button
            tone={active ? 'quiet' : 'primary'}
            isBusy={isBusy}
            // The second click of a double click would undo the first.
            onClick={({ detail }) =>
              detail < 2 && (active && isForGood ? setIsAsking(true) : send(active ? 'DELETE' : 'PUT'))
            }
          >
            {t(active ? 'withdraw' : role.isWithdrawn ? 'entry.return' : 'join')}
          </Button>
        )}
      </div>
      <p aria-live="polite" className="text-sm text-muted empty:hidden">
        {note}
      </p>
      {isAsking && (
        <ConfirmDialog
          title={t('asking.withdraw.title')}
          text={t('asking.withdraw.text')}
          action={t('asking.withdraw.action')}
          onConfirm={() => send('DELETE')}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}
