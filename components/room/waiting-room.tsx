import { clsx } from 'clsx';
import { Armchair, Check, Hourglass } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chat } from '@/lib/client/use-room-talk';
import type { Room, RoomPlayer } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { ChatPanel } from '../chat/chat-panel';
import { gameUis } from '../games/registry';
import { PlayerName } from '../players/player-name';
import { RulesLink } from '../rules/rules-link';
import { Card } from '../ui/card';
import { OnlineDot, Watching } from './company';
import { SettingsSummary } from './settings-summary';
import { Standing } from './standing';

const SEAT = 'flex h-12 items-center gap-2 rounded-xl px-3';

function TakenSeat({
  player,
  room,
  isYou,
  company,
}: {
  player: RoomPlayer;
  room: Room;
  isYou: boolean;
  company: Company | null;
}): ReactNode {
  const t = useTranslations('room');
  const Icon = player.ready ? Check : Hourglass;
  return (
    <li className={clsx(SEAT, 'bg-well')}>
      <OnlineDot userId={player.id} room={room} company={company} />
      <PlayerName user={player} className="truncate font-semibold" />
      <span className="mr-auto text-sm whitespace-nowrap text-muted">
        <Standing player={player} room={room} />
        {isYou && ` · ${t('you')}`}
      </span>
      <span
        hidden={room.classic}
        className={clsx(
          'flex shrink-0 items-center gap-1 text-sm font-semibold',
          player.ready ? 'text-accent-text' : 'text-muted',
        )}
      >
        <Icon className="size-4" />
        {t(player.ready ? 'isReady' : 'isNotReady')}
      </span>
    </li>
  );
}

interface Props {
  room: Room;
  userId: string | null;
  company: Company | null;
  chat: Chat;
  children: ReactNode;
}

export function WaitingRoom({ room, userId, company, chat, children }: Props): ReactNode {
  const t = useTranslations();
  const { Art } = gameUis[room.game];
  return (
    <div className="mx-auto max-w-lg px-3 pb-6 sm:pt-8">
      <Card className="overflow-hidden">
        <div className="h-24 sm:h-44">
          <Art />
        </div>
        <div className="space-y-4 p-4 sm:p-6">
          <div>
            <h1 className="font-display text-3xl font-semibold">{t(`games.${room.game}.name`)}</h1>
            <p className="text-muted">
              <SettingsSummary settings={room} /> · <RulesLink game={room.game} />
            </p>
          </div>
          <ul aria-label={t('room.players')} aria-live="polite" className="space-y-2">
            {room.players.map((player) => (
              <TakenSeat
                key={player.id}
                player={player}
                room={room}
                isYou={player.id === userId}
                company={company}
              />
            ))}
            {room.status === 'open' && (
              <li className={clsx(SEAT, 'border border-dashed border-line text-muted')}>
                <Armchair className="size-5" />
                {t('room.freeSeat')}
              </li>
            )}
          </ul>
          {children}
        </div>
      </Card>
      {!room.classic && <ChatPanel room={room} chat={chat} className="mt-3 h-56" />}
      <p className="mt-2 text-center text-sm text-muted">
        <Watching company={company} />
      </p>
    </div>
  );
}
