'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useLobby } from '@/lib/client/use-lobby';
import type { Room } from '@/lib/protocol/resources';
import { OfflineBanner } from '../shell/offline-banner';
import { useSession } from '../shell/session';
import { Card } from '../ui/card';
import { RoomRow, type Shelf } from './room-row';

function RoomList({ shelf, rooms }: { shelf: Shelf; rooms: Room[] }): ReactNode {
  const t = useTranslations(`lobby.${shelf}`);
  if (shelf === 'own' && rooms.length === 0) return null;
  return (
    <section aria-label={t('title')} className={shelf === 'own' ? 'md:col-span-2' : undefined}>
      <h2 className="mb-3 font-display text-xl font-semibold">{t('title')}</h2>
      {shelf !== 'own' && rooms.length === 0 ? (
        <EmptyShelf shelf={shelf} />
      ) : (
        <Card>
          <ul className="divide-y divide-line">
            {rooms.map((room) => (
              <RoomRow key={room.id} room={room} shelf={shelf} />
            ))}
          </ul>
        </Card>
      )}
    </section>
  );
}

function EmptyShelf({ shelf }: { shelf: 'open' | 'playing' }): ReactNode {
  const t = useTranslations(`lobby.${shelf}`);
  return (
    <p className="rounded-2xl border border-dashed border-line px-4 py-8 text-center text-muted">
      {t('empty')}
    </p>
  );
}

export function Lobby({ initial }: { initial: Room[] }): ReactNode {
  const { user } = useSession();
  const { own, open, playing } = useLobby(initial, user?.id ?? null);
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-8 md:grid-cols-2">
      <OfflineBanner />
      <RoomList shelf="own" rooms={own} />
      <RoomList shelf="open" rooms={open} />
      <RoomList shelf="playing" rooms={playing} />
    </div>
  );
}
