import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { MINUTE_MS } from '@/lib/match/durations';
import type { User } from '@/lib/protocol/resources';
import { useNameOf } from '../players/use-name-of';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

/** Whom the owner has removed from a room, each with the way back in. */
export function RemovedList({ roomId }: { roomId: string }): ReactNode {
  const t = useTranslations('room');
  const [nameOf, { run }] = [useNameOf(), useCommand()];
  const [users, setUsers] = useState<User[]>([]);
  async function refetch(): Promise<void> {
    const reply = await api('GET /rooms/{id}/removed', roomId);
    if (reply.ok) setUsers(reply.value.users);
  }
  usePoll(roomId, MINUTE_MS, refetch);

  if (users.length === 0) return null;
  return (
    <section aria-label={t('removedList')}>
      <h3 className="text-sm font-medium text-muted">{t('removedList')}</h3>
      {users.map((user) => (
        <p key={user.id} className="mt-1 flex items-center justify-between gap-2">
          <bdi className="truncate">{nameOf(user)}</bdi>
          <Button
            tone="quiet"
            onClick={() =>
              void run(() => api('POST /rooms/{id}/readmit', roomId, { userId: user.id })).then(refetch)
            }
          >
            {t('readmit')}
          </Button>
        </p>
      ))}
    </section>
  );
}
