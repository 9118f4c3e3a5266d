import { Bell } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';

import { pathOf } from '@/lib/protocol/notifications';
import { useBlocks } from '../chat/use-blocks';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { FormDialog } from '../ui/form-dialog';
import { Link } from '../ui/link';
import { EmptyNote } from '../ui/page';
import { ChallengeList, isFreshAnswer } from './challenge-list';
import { useInbox } from './inbox-provider';
import { useNotificationText } from './use-notification-text';

function BlockList(): ReactNode {
  const t = useTranslations('inbox');
  const { blocks, undo } = useBlocks();

  if (blocks.length === 0) return null;
  return (
    <section aria-label={t('blocks')}>
      <h3 className="text-sm font-medium text-muted">{t('blocks')}</h3>
      {blocks.map(({ user, kind }) => (
        <p key={user.id} className="flex items-center justify-between gap-2">
          <bdi className="truncate">{user.name}</bdi>
          <Button tone="plain" onClick={() => undo(user.id)}>
            {t('undo', { kind })}
          </Button>
        </p>
      ))}
    </section>
  );
}

export function InboxDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useTranslations();
  const textOf = useNotificationText();
  const { run } = useCommand();
  const { notifications, challenges, refetch } = useInbox();
  const news = notifications.filter((each) => each.kind !== 'challenge' && !isFreshAnswer(each));
  const markRead = (ids?: string[]): void => {
    onClose();
    void run(() => api('POST /notifications/read', { ids })).then(refetch);
  };

  return (
    <FormDialog
      title={t('inbox.title')}
      submit={t('inbox.markRead')}
      dismiss={t('site.close')}
      onSubmit={() => markRead()}
      onClose={onClose}
    >
      <ChallengeList />
      {notifications.length + challenges.length === 0 && (
        <EmptyNote Icon={Bell}>{t('inbox.empty')}</EmptyNote>
      )}
      <ul className="-mx-2">
        {news.map((notification) => (
          <li key={notification.id}>
            <Link
              href={pathOf(notification)}
              onClick={() => markRead([notification.id])}
              className="flex items-center justify-between gap-2 rounded-lg p-2 wrap-anywhere hover:bg-well"
            >
              <span className={notification.read ? 'text-muted' : 'font-semibold'}>
                {textOf(notification)}
              </span>
              {!notification.read && (
                <span className="shrink-0 text-xs font-bold text-accent-text">{t('inbox.new')}</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
      <BlockList />
    </FormDialog>
  );
}
