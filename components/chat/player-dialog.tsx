import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { historyPath } from '@/lib/protocol/links';
import type { Room, User } from '@/lib/protocol/resources';
import type { BlockKind } from '@/lib/protocol/social';
import { BLOCK_KINDS } from '@/lib/protocol/user';
import { ReportDialog } from '../moderation/report-dialog';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Choice } from '../ui/choice';
import { FormDialog } from '../ui/form-dialog';
import { TextLink } from '../ui/text-link';

type Kind = BlockKind | 'remove' | 'report' | 'delete';

interface Props {
  user: User;
  /** The line of theirs that was chosen, if any. */
  messageId?: number;
  /** Where the user was met, if in a room. Its owner can also remove them from it. */
  room?: Room;
  first?: BlockKind;
  onDone: () => Promise<void>;
  onClose: () => void;
}

/** What can be done about someone who is a nuisance. */
export function PlayerDialog({ user, messageId, room, first = 'mute', onDone, onClose }: Props): ReactNode {
  const t = useTranslations('chat');
  const { run } = useCommand();
  const { user: self, isModerator } = useSession();
  const [kind, setKind] = useState<Kind>(first);
  const [isReporting, setIsReporting] = useState(false);
  if (isReporting)
    return <ReportDialog players={[user]} messageId={messageId} first="abuse" onClose={onClose} />;

  const kinds: Kind[] = [...BLOCK_KINDS];
  if (room && self?.id === room.ownerId && room.status !== 'playing') kinds.push('remove');
  kinds.push('report');
  if (isModerator && messageId !== undefined) kinds.push('delete');

  function send(request: () => Promise<Reply<unknown>>): void {
    onClose();
    void run(request).then(onDone);
  }

  function apply(): void {
    if (kind === 'report') setIsReporting(true);
    else if (kind === 'delete') send(() => api('DELETE /moderation/lines/{messageId}', String(messageId)));
    else if (kind !== 'remove') send(() => api('PUT /blocks/{id}', user.id, { kind }));
    else if (room) send(() => api('POST /rooms/{id}/remove', room.id, { userId: user.id }));
  }

  return (
    <FormDialog
      title={user.name}
      submit={t(kind === 'report' ? 'next' : 'apply')}
      onSubmit={apply}
      onClose={onClose}
    >
      <Choice
        label={t('kind')}
        values={kinds}
        value={kind}
        describe={(each) => t(`kinds.${each}`)}
        onChange={setKind}
      />
      <p className="text-muted">{t(`explain.${kind}`)}</p>
      {isModerator && <TextLink href={historyPath(user.id)}>{t('history')}</TextLink>}
    </FormDialog>
  );
}
