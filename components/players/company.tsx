import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Room } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { allows } from '@/lib/room/origin';

/** Filled while a player is online, and hollow while they are not. */
export function OnlineDot({
  userId,
  room,
  company,
}: {
  userId: string;
  room: Room;
  company: Company | null;
}): ReactNode {
  const t = useTranslations('room');
  const player = room.players.find(({ id }) => id === userId);
  if (!company || !player || player.ai || !allows(room).company) return null;
  const isOnline = company.online.includes(userId);
  const label = t(isOnline ? 'online' : 'offline');
  return (
    <span
      role="note"
      aria-label={label}
      title={label}
      className={clsx('size-2.5 shrink-0 rounded-full', isOnline ? 'bg-[#2fa36b]' : 'border-2 border-muted')}
    />
  );
}

export function Watching({ company }: { company: Company | null }): ReactNode {
  const t = useTranslations('room');
  return company && company.watching > 0 && t('watchingCount', { count: company.watching });
}
