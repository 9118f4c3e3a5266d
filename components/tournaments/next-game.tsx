import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { tournamentPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';

import { buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { useMaySee } from './use-may-see';

const POLL_MS = 5000;

/** What a tournament's room offers in place of a rematch. */
export function BetweenGames({
  tournamentId,
  room,
  isPlayer,
}: {
  tournamentId: string;
  room: Room;
  isPlayer: boolean;
}): ReactNode {
  const t = useTranslations('tournament');
  const maySee = useMaySee(tournamentId, isPlayer);
  const [isWaiting, setIsWaiting] = useState(false);

  usePoll(isPlayer ? tournamentId : null, POLL_MS, async () => {
    const reply = await api('GET /tournaments/{id}/entry', tournamentId);
    if (!reply.ok) return;
    const { active = false, roomId = null } = reply.value.entry ?? {};
    const hasNext = roomId !== null && roomId !== room.id;
    setIsWaiting(active && !hasNext);
  });

  if (!maySee) return null;
  return (
    <div>
      <Link href={tournamentPath(tournamentId)} className={buttonClass('primary', 'w-full')}>
        {t('back')}
      </Link>
      <p aria-live="polite" className="text-sm text-muted not-empty:mt-2">
        {isWaiting && t(room.clock?.daysPerMove ? 'waitingDays' : 'waiting')}
      </p>
    </div>
  );
}
