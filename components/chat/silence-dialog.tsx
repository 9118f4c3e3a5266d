import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Room, User } from '@/lib/protocol/resources';
import type { BlockKind } from '@/lib/protocol/social';
import { BLOCK_KINDS } from '@/lib/protocol/user';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';

interface Props {
  user: User;
  room: Room;
  onDone: () => Promise<void>;
  onClose: () => void;
}

export function SilenceDialog({ user, room, onDone, onClose }: Props): ReactNode {
  const t = useTranslations('chat');
  const { run } = useCommand();
  const mayRemove = useSession().user?.id === room.ownerId && room.status !== 'playing';
  const [kind, setKind] = useState<BlockKind | 'remove'>('mute');

  function apply(): void {
    onClose();
    void run<unknown>(() =>
      kind === 'remove'
        ? api('POST /rooms/{id}/remove', room.id, { userId: user.id })
        : api('PUT /blocks/{id}', user.id, { kind }),
    ).then(onDone);
  }

  return (
    <FormDialog title={user.name} submit={t('apply')} onSubmit={apply} onClose={onClose}>
      <Choice
        label={t('kind')}
        values={mayRemove ? [...BLOCK_KINDS, 'remove' as const] : BLOCK_KINDS}
        value={kind}
        describe={(each) => t(`kinds.${each}`)}
        onChange={setKind}
      />
      <p className="text-muted">{t(`explain.${kind}`)}</p>
    </FormDialog>
  );
}
