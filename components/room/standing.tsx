import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Room, RoomPlayer } from '@/lib/protocol/resources';

/** A player's Elo, or the built-in opponent's level. */
export function Standing({ player, room }: { player: RoomPlayer; room: Room }): ReactNode {
  const t = useTranslations('room');
  return player.ai && room.ai ? t('level', { level: room.ai }) : player.elo;
}
