import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Room } from '@/lib/protocol/resources';
import type { Settings } from '@/lib/protocol/settings';
import { SettingsFields } from '../lobby/settings-fields';
import { useCommand } from '../shell/use-command';
import { Button } from '../ui/button';
import { FormDialog } from '../ui/form-dialog';

interface Props {
  room: Room;
  userId: string;
  canPass: boolean;
  onReply: (reply: Reply<{ room: Room }>) => void;
}

function settingsOf({ game, options, clock, first, ai, rated, visibility }: Room): Settings {
  return { game, options, clock, first, ai, rated, visibility };
}

/** The rarer things to do between matches: change the settings, remove the visitor, or give up the seat. */
export function RoomTools({ room, userId, canPass, onReply }: Props): ReactNode {
  const t = useTranslations('room');
  const { run } = useCommand();
  const [draft, setDraft] = useState<Settings | null>(null);
  const [isRemoving, setIsRemoving] = useState(false);
  const isOwner = room.ownerId === userId;
  const person = room.players.find(({ id, ai }) => id !== userId && !ai);

  function send(request: () => Promise<Reply<{ room: Room }>>): void {
    setDraft(null);
    setIsRemoving(false);
    void run(request).then(onReply);
  }

  return (
    <div className="-mx-2.5 mt-1 -mb-2 flex flex-wrap text-sm">
      {isOwner && (
        <Button tone="plain" onClick={() => setDraft(settingsOf(room))}>
          {t('settings')}
        </Button>
      )}
      {person && (
        <Button tone="plain" onClick={() => send(() => api.watch(room.id))}>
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
      {draft && (
        <FormDialog
          title={t('settings')}
          submit={t('save')}
          onSubmit={() => send(() => api.configure(room.id, draft))}
          onClose={() => setDraft(null)}
        >
          <SettingsFields settings={draft} canPass={canPass} offersComputer={!person} onChange={setDraft} />
        </FormDialog>
      )}
      {isRemoving && person && (
        <FormDialog
          title={t('removeTitle', { name: person.name })}
          submit={t('removeAction')}
          tone="danger"
          onSubmit={() => send(() => api.remove(room.id, person.id))}
          onClose={() => setIsRemoving(false)}
        >
          <p className="text-muted">{t('removeText')}</p>
        </FormDialog>
      )}
    </div>
  );
}
