import { clsx } from 'clsx';
import { Armchair, Check, Hourglass } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Chat } from '@/lib/client/use-chat';
import type { Room, RoomPlayer } from '@/lib/protocol/resources';
import type { Company } from '@/lib/protocol/social';
import { allows } from '@/lib/room/origin';
import { ChatPanel } from '../chat/chat-panel';
import { useTable } from '../game-kit/table';
import { PlayerName } from '../players/player-name';
import { RulesLink } from '../game-kit/rules-link';
import { Card } from '../ui/card';
import { BetweenMatches, type BetweenMatchesProps } from './between-matches';
import { OnlineDot, Watching } from '../players/company';
import { PlayerNote } from '../players/player-note';
import { Terms } from '../terms/terms';
import { HouseRules } from '../terms/house-rules';
import { TextLink } from '../ui/text-link';
import { matchPath } from '@/lib/protocol/links';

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
        <PlayerNote player={player} settings={room} />
        {isYou && ` · ${t('you')}`}
      </span>
      <span
        hidden={!allows(room).company}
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

interface Props extends BetweenMatchesProps {
  company: Company | null;
  chat: Chat;
}

export function WaitingRoom({ company, chat, ...between }: Props): ReactNode {
  const t = useTranslations();
  const table = useTable();
  const { room, userId } = between;
  return (
    <div className="mx-auto max-w-lg px-3 pb-6 wide:max-w-3xl sm:tall:pt-4">
      <Card className="overflow-hidden">
        <div className="h-20 not-tall:hidden sm:h-44">
          <table.Art />
        </div>
        <div className="grid grid-cols-1 gap-x-6 gap-y-3 p-4 wide:grid-cols-2 wide:grid-rows-[auto_1fr] sm:tall:p-6">
          <div>
            <h1 className="font-display text-3xl font-semibold">{t(`games.${room.game}.name`)}</h1>
            <p className="text-muted">
              <Terms settings={room} emblem={table} /> · <RulesLink game={room.game} />
              {room.matchId !== null && (
                <>
                  {' · '}
                  <TextLink href={matchPath(room.matchId)}>{t('room.lastGame')}</TextLink>
                </>
              )}
            </p>
            <p className="text-sm wrap-anywhere text-muted">
              <HouseRules settings={room} emblem={table} players={room.players} />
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
          <div className="wide:col-start-2 wide:row-span-2 wide:row-start-1 wide:self-end">
            <BetweenMatches {...between} />
          </div>
        </div>
      </Card>
      {allows(room).company && chat.isOpen && <ChatPanel room={room} chat={chat} className="mt-3 h-44" />}
      <p className="mt-2 text-center text-sm text-muted">
        <Watching company={company} />
      </p>
    </div>
  );
}
