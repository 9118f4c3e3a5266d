'use client';

import { Armchair, Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { prepareForOffline } from '@/lib/client/install';
import { useLobby } from '@/lib/client/use-lobby';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { TOURNAMENTS_PATH } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import type { Lobby as LobbyData } from '@/lib/protocol/social';
import { ChallengeList } from '../inbox/challenge-list';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Highlights } from '../tournaments/highlights';
import { Button, buttonClass } from '../ui/button';
import { Card } from '../ui/card';
import { Link } from '../ui/link';
import { EmptyNote } from '../ui/page';
import { SectionHead } from '../ui/section-head';
import { GameShelf } from './game-shelf';
import { Hero } from './hero';
import { LiveGame } from './live-game';
import { OnlineList } from './online-list';
import { RoomRow, type Shelf } from './room-row';
import { useEnterRoom } from '../session/use-enter-room';
import { FinishedList } from './finished-list';

function RoomList({
  shelf,
  rooms,
  yourTurn = [],
  action,
}: {
  shelf: Shelf;
  rooms: Room[];
  yourTurn?: string[];
  action?: ReactNode;
}): ReactNode {
  const t = useTranslations(`lobby.${shelf}`);
  const isOwn = shelf === 'own' || shelf === 'waiting';
  if (isOwn && rooms.length === 0) return null;
  return (
    <section aria-label={t('title')} className={isOwn ? 'sm:col-span-2' : undefined}>
      <SectionHead title={t('title')}>{action}</SectionHead>
      {!isOwn && rooms.length === 0 ? (
        <EmptyShelf shelf={shelf} />
      ) : (
        <Card>
          <ul className="divide-y divide-line">
            {rooms.map((room) => (
              <RoomRow key={room.id} room={room} shelf={shelf} isYourTurn={yourTurn.includes(room.id)} />
            ))}
          </ul>
        </Card>
      )}
    </section>
  );
}

function EmptyShelf({ shelf }: { shelf: 'open' | 'playing' }): ReactNode {
  const t = useTranslations(`lobby.${shelf}`);
  return <EmptyNote Icon={shelf === 'open' ? Armchair : Eye}>{t('empty')}</EmptyNote>;
}

function RandomRoomButton(): ReactNode {
  const t = useTranslations('lobby.open');
  const { enter, isBusy } = useEnterRoom();
  return (
    <Button tone="quiet" isBusy={isBusy} onClick={() => enter(() => api('POST /rooms/random'))}>
      {t('random')}
    </Button>
  );
}

function TournamentsLink(): ReactNode {
  const t = useTranslations('menu');
  return (
    <Link href={TOURNAMENTS_PATH} className={buttonClass('quiet')}>
      {t('tournaments')}
    </Link>
  );
}

/** Challenges and the user's running games come first, because someone is waiting in them. */
export function Lobby({
  initial,
  catalog,
  now,
}: {
  initial: LobbyData;
  now: number;
  catalog: CatalogEntry[];
}): ReactNode {
  const { user } = useSession();
  const { current, waiting, finished, open, playing, yourTurn, online } = useLobby(initial, user?.id ?? null);
  // Done here because the installed app starts here, and a game page has a limit on its JavaScript.
  useEffect(prepareForOffline, []);
  return (
    <div className="grid grid-cols-1 gap-x-4 gap-y-8 sm:grid-cols-2">
      <OfflineBanner />
      <Hero />
      <ChallengeList className="sm:col-span-2" />
      <RoomList shelf="own" rooms={current} yourTurn={yourTurn} />
      <div className="sm:col-span-2">
        <GameShelf catalog={catalog} />
      </div>
      <RoomList shelf="waiting" rooms={waiting} />
      <FinishedList finished={finished} />
      <Highlights now={now} />
      <LiveGame
        rooms={playing}
        className="sm:col-span-2 lg:tall:col-span-1 lg:tall:col-start-2 lg:tall:row-start-1 lg:tall:w-104 lg:tall:justify-self-end"
      />
      <RoomList shelf="open" rooms={open} action={open.length > 0 && <RandomRoomButton />} />
      <RoomList shelf="playing" rooms={playing} action={<TournamentsLink />} />
      <OnlineList online={online} catalog={catalog} />
    </div>
  );
}
