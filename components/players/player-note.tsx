import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Room, RoomPlayer } from '@/lib/protocol/resources';

/** What stands beside a name: the Elo, the built-in opponent's level, or that the name proves nothing. */
export function Standing({ player, room }: { player: RoomPlayer; room: Room }): ReactNode {
  const t = useTranslations('room');
  if (room.classic) return t('unverified');
  return player.ai && room.ai ? t('level', { level: room.ai }) : player.elo;
}
