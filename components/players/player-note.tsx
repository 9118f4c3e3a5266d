import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { RoomPlayer } from '@/lib/protocol/resources';
import { originOf } from '@/lib/room/origin';
import type { Settings } from '@/lib/protocol/settings';

/** Shown beside a name: the Elo, the built-in opponent's level, or a warning that anyone could use the name. */
export function PlayerNote({ player, settings }: { player: RoomPlayer; settings: Settings }): ReactNode {
  const t = useTranslations('room');
  const origin = originOf(settings);
  switch (origin.kind) {
    case 'classic':
      return t('unverified');
    case 'computer':
      return player.ai ? t('level', { level: origin.level }) : player.elo;
    case 'people':
    case 'tournament':
      return player.elo;
  }
}
