import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { latestMatch } from '@/lib/client/room-feed';
import { useRoomFeed } from '@/lib/client/use-room-feed';
import { sum } from '@/lib/games/sum';
import { roomPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import { gameUis } from '../games/registry';
import { PlayerName } from '../players/player-name';
import { PlayerNote } from '../players/player-note';
import { Card } from '../ui/card';
import { Link } from '../ui/link';

function Showing({ room }: { room: Room }): ReactNode {
  const t = useTranslations();
  const match = latestMatch(useRoomFeed(room, null, null));
  const { Art, Glimpse } = gameUis[room.game];
  return (
    <Card aria-label={t('lobby.liveNow')} className="relative flex items-center gap-4 p-3 hover:border-muted">
      <div aria-hidden className="size-32 shrink-0 overflow-hidden rounded-xl lg:size-40">
        {match ? <Glimpse view={match.view} /> : <Art />}
      </div>
      <div className="min-w-0 flex-1 space-y-1">
        <h2 className="flex items-center gap-1.5 text-sm font-bold text-danger">
          <span className="size-2 rounded-full bg-danger" />
          {t('lobby.liveNow')}
        </h2>
        <p className="font-display text-xl leading-tight font-semibold">{t(`games.${room.game}.name`)}</p>
        {room.players.map((player) => (
          <p key={player.id} className="flex items-baseline gap-1.5 leading-tight">
            <PlayerName user={player} isLinked={false} className="truncate font-semibold" />
            <span className="shrink-0 text-sm text-muted">
              <PlayerNote player={player} room={room} />
            </span>
          </p>
        ))}
        <Link
          href={roomPath(room.id)}
          className="inline-block font-semibold text-accent-text underline underline-offset-2 after:absolute after:inset-0"
        >
          {t('lobby.playing.action')}
        </Link>
      </div>
    </Card>
  );
}

/** Higher ratings come first. A game with days between moves comes last, because nothing happens while one watches. */
function appeal({ clock, players }: Room): number {
  return clock?.daysPerMove ? 0 : sum(players, ({ elo }) => elo);
}

/** Follows the most appealing of these rooms, and stays with it until its match ends. */
export function LiveGame({ rooms, className }: { rooms: Room[]; className?: string }): ReactNode {
  const [shownId, setShownId] = useState<string>();
  const room = rooms.find(({ id }) => id === shownId) ?? rooms.toSorted((a, b) => appeal(b) - appeal(a))[0];
  if (room?.id !== shownId) setShownId(room?.id);
  return (
    room && (
      <div className={className}>
        <Showing key={room.id} room={room} />
      </div>
    )
  );
}
