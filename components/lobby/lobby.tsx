'use client';
import { useTranslations } from 'next-intl';
import { useEffect, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { prepareForOffline } from '@/lib/client/install';
import { useLobby } from '@/lib/client/use-lobby';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import type { Room } from '@/lib/protocol/resources';
import type { Lobby as LobbyData } from '@/lib/protocol/social';
import { ChallengeList } from '../inbox/challenge-list';
import { OfflineBanner } from '../session/offline-banner';
import { useSession } from '../session/session';
import { Highlights } from '../tournaments/highlights';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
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
  isHalf,
}: {
  shelf: Shelf;
  rooms: Room[];
  yourTurn?: string[];
  action?: ReactNode;
  /** It shares its row with another list. */
  isHalf?: boolean;
}): ReactNode {
  const t = useTranslations(`lobby.${shelf}`);
  if (rooms.length === 0) return null;
  return (
    <section aria-label={t('title')} className={isHalf ? undefined : 'sm:col-span-2'}>
      <SectionHead title={t('title')}>{action}</SectionHead>
      <Card>
        <ul className="divide-y divide-line">
          {rooms.map((room) => (
            <RoomRow key={room.id} room={room} shelf={shelf} isYourTurn={yourTurn.includes(room.id)} />
          ))}
        </ul>
      </Card>
    </section>
  );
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

interface Props {
  initial: LobbyData;
  catalog: CatalogEntry[];
  now: number;
  /** What there is to do when nobody else is here. */
  today: ReactNode;
}

/** Challenges and the user's running games come first, because someone is waiting in them. */
export function Lobby({ initial, catalog, now, today }: Props): ReactNode {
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
      {today}
      <LiveGame
        rooms={playing}
        className="sm:col-span-2 lg:tall:col-span-1 lg:tall:col-start-2 lg:tall:row-start-1 lg:tall:w-104 lg:tall:justify-self-end"
      />
      <RoomList shelf="open" rooms={open} isHalf={playing.length > 0} action={<RandomRoomButton />} />
      <RoomList shelf="playing" rooms={playing} isHalf={open.length > 0} />
      <OnlineList online={online} catalog={catalog} />
    </div>
  );
}
