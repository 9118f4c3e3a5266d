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
  /** Where the user was met, if in a room. Its owner can also remove them from it. */
  room?: Room;
  first?: BlockKind;
  onDone: () => Promise<void>;
  onClose: () => void;
}

export function SilenceDialog({ user, room, first = 'mute', onDone, onClose }: Props): ReactNode {
  const t = useTranslations('chat');
  const { run } = useCommand();
  const userId = useSession().user?.id;
  const mayRemove = room !== undefined && userId === room.ownerId && room.status !== 'playing';
  const [kind, setKind] = useState<BlockKind | 'remove'>(first);

  function apply(): void {
    onClose();
    if (kind !== 'remove') void run(() => api('PUT /blocks/{id}', user.id, { kind })).then(onDone);
    else if (room) void run(() => api('POST /rooms/{id}/remove', room.id, { userId: user.id })).then(onDone);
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
