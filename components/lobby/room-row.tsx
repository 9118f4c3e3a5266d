import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { Fragment, memo, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';

import { roomPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import { Thumbnail } from '../game-kit/thumbnail';
import { PlayerName } from '../players/player-name';
import { PlayerNote } from '../players/player-note';
import { useSession } from '../session/session';
import { Button, buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { SettingsSummary } from '../terms/settings-summary';
import { useEnterRoom } from '../session/use-enter-room';

export type Shelf = 'own' | 'waiting' | 'open' | 'playing';

function Row({ room, shelf, isYourTurn }: { room: Room; shelf: Shelf; isYourTurn: boolean }): ReactNode {
  const t = useTranslations();
  const { enter, isBusy } = useEnterRoom();
  const { user } = useSession();
  const router = useRouter();
  const others = room.players.filter(({ id }) => id !== user?.id);
  const call = room.status === 'playing' ? isYourTurn && 'yourMove' : shelf === 'own' && 'getReady';

  /** The list is the same for everyone. Only the room's own page knows who has been removed, and offers them no seat. */
  async function join(): Promise<Reply<{ room: Room }>> {
    const reply = await api('POST /rooms/{id}/join', room.id);
    if (!reply.ok && reply.problem?.code === 'not-welcome') router.push(roomPath(room.id));
    return reply;
  }

  return (
    <li className="flex items-center gap-2.5 p-3 max-sm:*:last:px-3 max-sm:*:last:text-sm">
      <Thumbnail game={room.game} className="size-12" />
      <div className="min-w-0 flex-1">
        <p className="line-clamp-2 wrap-anywhere">
          {others.length === 0 && t('lobby.nobodyYet')}
          {others.map((player, index) => (
            <Fragment key={player.id}>
              {index > 0 && <span className="text-sm text-muted"> {t('lobby.versus')} </span>}
              <PlayerName user={player} className="font-semibold" />{' '}
              <span className="text-sm text-muted">
                <PlayerNote player={player} settings={room} />{' '}
              </span>
            </Fragment>
          ))}
        </p>
        <p className="text-xs text-muted sm:text-sm">
          <SettingsSummary settings={room} />
        </p>
      </div>
      {shelf === 'open' ? (
        <Button isBusy={isBusy} onClick={() => enter(join)}>
          {t('lobby.open.action')}
        </Button>
      ) : (
        <Link href={roomPath(room.id)} className={buttonClass(call ? 'primary' : 'quiet')}>
          {t(call ? `lobby.${call}` : `lobby.${shelf}.action`)}
        </Link>
      )}
    </li>
  );
}

/** A push changes one room of dozens. */
export const RoomRow = memo(Row);
