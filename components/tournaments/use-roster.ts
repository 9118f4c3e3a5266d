import { useState } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { MINUTE_MS } from '@/lib/match/durations';
import type { User } from '@/lib/protocol/resources';
import type { Tournament } from '@/lib/protocol/tournaments';

/** A tournament's co-directors, or those whom it has removed. They come with an entry in its log, or from last week. */
export function useRoster({ id, acts, weekly }: Tournament, list: 'directors' | 'removed'): User[] {
  const [users, setUsers] = useState<User[]>([]);
  usePoll(acts === 0 && !weekly ? null : String(acts), MINUTE_MS, async () => {
    const reply = await api(`GET /tournaments/{id}/${list}`, id);
    if (reply.ok) setUsers(reply.value.users);
  });
  return users;
}
