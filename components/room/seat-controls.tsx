import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { sitAndPlay } from '@/lib/client/open-room';
import type { Room } from '@/lib/protocol/resources';
import { originOf } from '@/lib/room/origin';
import { useCommand } from '../session/use-command';
import { BetweenGames } from '../tournaments/next-game';
import { Button } from '../ui/button';
import { LeaveButton } from '../match/leave-button';
import { RoomTools } from './room-tools';
import { needsPresence, type SetReady } from '@/lib/client/use-readiness';

export interface SeatControlsProps {
  room: Room;
  userId: string | null;
  canPass: boolean;
  isRematch: boolean;
  isRemoved: boolean;
  setReady: SetReady;
  onReply: (reply: Reply<{ room: Room }>) => void;
}

function OpenSeats({
  room,
  userId,
  canPass,
  isRematch,
  isRemoved,
  setReady,
  onReply,
}: SeatControlsProps): ReactNode {
  const t = useTranslations('room');
  const { run, isBusy } = useCommand();
  const you = room.players.find(({ id }) => id === userId);
  const other = room.players.find(({ id }) => id !== userId);
  const send = (request: () => Promise<Reply<{ room: Room }>>): void => void run(request).then(onReply);

  if (!you) {
    if (isRemoved)
      return (
        <p role="alert" className="rounded-xl bg-well p-2.5 text-sm">
          {t('removed')}
        </p>
      );
    if (room.status !== 'open') return <p className="text-sm text-muted">{t('watching')}</p>;
    const isAwaited = other?.ready === true;
    return (
      <Button
        className="w-full"
        isBusy={isBusy}
        onClick={() => send(() => (isAwaited ? sitAndPlay(room) : api('POST /rooms/{id}/join', room.id)))}
      >
        {t(isAwaited ? 'accept' : 'sitDown')}
      </Button>
    );
  }

  return (
    <div>
      <div className="flex gap-2 @max-[17rem]:*:px-3">
        <Button
          tone={you.ready ? 'quiet' : 'primary'}
          className="flex-1"
          onClick={() => send(() => setReady(!you.ready, isRematch))}
        >
          {t(you.ready ? 'unready' : isRematch ? 'rematch' : 'ready')}
        </Button>
        <LeaveButton roomId={room.id} />
      </div>
      <p aria-live="polite" className="text-sm wrap-anywhere text-muted not-empty:mt-2">
        {you.ready && (other ? t('waitingFor', { name: other.name }) : t('waitingForAnyone'))}
        {you.ready && isRematch && needsPresence(room) && ` ${t('offerEnds')}`}
        {isRematch && other?.ready && !other.ai && t('rematchOffered', { name: other.name })}
      </p>
      <RoomTools room={room} userId={you.id} canPass={canPass} onReply={onReply} />
    </div>
  );
}

/** What there is to do between matches: sit down, get ready or leave, if the room allows it. */
export function SeatControls(props: SeatControlsProps): ReactNode {
  const t = useTranslations('room');
  const { room, userId } = props;
  const origin = originOf(room);
  switch (origin.kind) {
    case 'people':
    case 'computer':
      return <OpenSeats {...props} />;
    case 'classic':
      return <p className="text-sm text-muted">{t('classic')}</p>;
    case 'tournament': {
      const isPlayer = room.players.some(({ id }) => id === userId);
      return <BetweenGames tournamentId={origin.tournamentId} room={room} isPlayer={isPlayer} />;
    }
  }
}
