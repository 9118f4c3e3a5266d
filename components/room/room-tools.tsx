import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Room } from '@/lib/protocol/resources';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { OnDemand } from '../ui/on-demand';

const SettingsDialog = dynamic(() => import('./settings-dialog').then((module) => module.SettingsDialog));

interface Props {
  room: Room;
  userId: string;
  canPass: boolean;
  onReply: (reply: Reply<{ room: Room }>) => void;
}

/** The rarer things to do between matches: change the settings, remove the visitor, or give up the seat. */
export function RoomTools({ room, userId, canPass, onReply }: Props): ReactNode {
  const t = useTranslations('room');
  const { run } = useCommand();
  const [isConfiguring, setIsConfiguring] = useState(false);
  const [isRemoving, setIsRemoving] = useState(false);
  const [isHandingOver, setIsHandingOver] = useState(false);
  const isOwner = room.ownerId === userId;
  const person = room.players.find(({ id, ai }) => id !== userId && !ai);

  function send(request: () => Promise<Reply<{ room: Room }>>): void {
    void run(request).then(onReply);
  }

  const standUp = (): void => send(() => api('POST /rooms/{id}/join', room.id, { as: 'spectator' }));

  return (
    <div className="-mx-2.5 mt-1 -mb-2 flex flex-wrap text-sm">
      {isOwner && (
        <Button tone="plain" onClick={() => setIsConfiguring(true)}>
          {t('settings')}
        </Button>
      )}
      {person && (
        <Button tone="plain" onClick={() => (isOwner ? setIsHandingOver(true) : standUp())}>
          {t('standUp')}
        </Button>
      )}
      {isOwner && person && (
        <Button
          tone="plain"
          aria-label={t('remove', { name: person.name })}
          onClick={() => setIsRemoving(true)}
        >
          {t('removeAction')}
        </Button>
      )}
      {isConfiguring && (
        <OnDemand>
          <SettingsDialog
            room={room}
            canPass={canPass}
            offersComputer={!person}
            onReply={onReply}
            onClose={() => setIsConfiguring(false)}
          />
        </OnDemand>
      )}
      {isHandingOver && person && (
        <ConfirmDialog
          title={t('handOver.title', { name: person.name })}
          text={t('handOver.text')}
          action={t('standUp')}
          onConfirm={standUp}
          onClose={() => setIsHandingOver(false)}
        />
      )}
      {isRemoving && person && (
        <ConfirmDialog
          title={t('removeTitle', { name: person.name })}
          text={t('removeText')}
          action={t('removeAction')}
          onConfirm={() => send(() => api('POST /rooms/{id}/remove', room.id, { userId: person.id }))}
          onClose={() => setIsRemoving(false)}
        />
      )}
    </div>
  );
}
