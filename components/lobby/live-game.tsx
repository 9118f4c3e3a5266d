import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { mostAppealing } from '@/lib/client/lobby-feed';
import { latestMatch } from '@/lib/client/room-feed';
import { useRoomFeed } from '@/lib/client/use-room-feed';
import { roomPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import { Thumbnail } from '../game-kit/thumbnail';
import { gameUis } from '../games/registry';
import { PlayerName } from '../players/player-name';
import { PlayerNote } from '../players/player-note';
import { Card } from '../ui/card';
import { Link } from '../ui/link';

function Showing({ room }: { room: Room }): ReactNode {
  const t = useTranslations();
  const match = latestMatch(useRoomFeed(room, null, null));
  const { Glimpse } = gameUis[room.game];
  return (
    <Card aria-label={t('lobby.liveNow')} className="relative flex items-center gap-4 p-3 hover:border-muted">
      <div aria-hidden className="size-32 shrink-0 overflow-hidden rounded-xl lg:size-40">
        {match ? <Glimpse view={match.view} /> : <Thumbnail game={room.game} className="size-full" />}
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
              <PlayerNote player={player} settings={room} />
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

/** Follows the most appealing of these rooms, and stays with it until its match ends. */
export function LiveGame({ rooms, className }: { rooms: Room[]; className?: string }): ReactNode {
  const [shownId, setShownId] = useState<string>();
  const room = rooms.find(({ id }) => id === shownId) ?? mostAppealing(rooms);
  if (room?.id !== shownId) setShownId(room?.id);
  return (
    room && (
      <div className={className}>
        <Showing key={room.id} room={room} />
      </div>
    )
  );
}
