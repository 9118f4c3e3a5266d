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
  const isOwn = shelf === 'own' || shelf === 'computer';
  if (isOwn && rooms.length === 0) return null;
  return (
    <section aria-label={t('title')} className={isOwn ? 'md:col-span-2' : undefined}>
      <h2 className="mb-3 font-display text-xl font-semibold">{t('title')}</h2>
      {!isOwn && rooms.length === 0 ? (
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

/** The user's own rooms come before `children`, because a clock may be running in one. */
export function Lobby({ initial, children }: { initial: Room[]; children: ReactNode }): ReactNode {
  const { user } = useSession();
  const { own, computer, open, playing } = useLobby(initial, user?.id ?? null);
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-8 md:grid-cols-2">
      <OfflineBanner />
      <RoomList shelf="own" rooms={own} />
      <div className="md:col-span-2">{children}</div>
      <RoomList shelf="open" rooms={open} />
      <RoomList shelf="playing" rooms={playing} />
      <RoomList shelf="computer" rooms={computer} />
    </div>
  );
}
