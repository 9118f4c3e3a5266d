import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Challenge, Notification } from '@/lib/protocol/social';
import { SettingsSummary } from '../terms/settings-summary';
import { useEnterRoom } from '../session/use-enter-room';
import { PlayerName } from '../players/player-name';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { useInbox } from './inbox-provider';
import { useNotificationText } from './use-notification-text';
import { gameUis } from '../games/registry';
import { HouseRules } from '../terms/house-rules';

function ChallengeRow({ challenge: { id, from, to, settings } }: { challenge: Challenge }): ReactNode {
  const t = useTranslations();
  const isYours = useSession().user?.id === from.id;
  const { refetch } = useInbox();
  const { run } = useCommand();
  const { enter, isBusy } = useEnterRoom();

  return (
    <li className="flex flex-wrap items-center justify-end gap-2 p-3">
      <div className="min-w-0 flex-1 basis-52 wrap-anywhere">
        <p className="font-semibold">
          {t.rich(isYours ? 'challenge.to' : 'challenge.from', {
            player: () => <PlayerName user={isYours ? to : from} className="underline" />,
          })}
        </p>
        <p className="text-sm text-muted">
          <SettingsSummary settings={settings} />
        </p>
        <p className="text-sm text-muted">
          <HouseRules settings={settings} emblem={gameUis[settings.game]} players={[from, to]} />
        </p>
      </div>
      <div className="flex gap-2">
        <Button
          tone="quiet"
          onClick={() => void run(() => api('POST /challenges/{id}/decline', id)).then(refetch)}
        >
          {t(isYours ? 'challenge.withdraw' : 'challenge.decline')}
        </Button>
        {!isYours && (
          <Button
            isBusy={isBusy}
            onClick={() => enter(() => api('POST /challenges/{id}/accept', id).finally(() => void refetch()))}
          >
            {t('challenge.accept')}
          </Button>
        )}
      </div>
    </li>
  );
}

/** A challenge that came to nothing stays where it was listed until its maker has seen why. */
export function isFreshAnswer({ kind, read }: Notification): boolean {
  return !read && (kind === 'declined' || kind === 'expired');
}

function AnswerRow({ notification }: { notification: Notification }): ReactNode {
  const t = useTranslations('challenge');
  const [textOf, { refetch }, { run }] = [useNotificationText(), useInbox(), useCommand()];
  const dismiss = (): void =>
    void run(() => api('POST /notifications/read', { ids: [notification.id] })).then(refetch);
  return (
    <li className="flex items-center justify-between gap-2 p-3">
      <p className="min-w-0 wrap-anywhere">{textOf(notification)}</p>
      <Button tone="quiet" onClick={dismiss}>
        {t('dismiss')}
      </Button>
    </li>
  );
}

export function ChallengeList({ className }: { className?: string }): ReactNode {
  const t = useTranslations('challenge');
  const { challenges, notifications } = useInbox();
  const answers = notifications.filter(isFreshAnswer);
  if (challenges.length + answers.length === 0) return null;
  return (
    <Card aria-label={t('list')} className={className}>
      <ul className="divide-y divide-line">
        {challenges.map((challenge) => (
          <ChallengeRow key={challenge.id} challenge={challenge} />
        ))}
        {answers.map((answer) => (
          <AnswerRow key={answer.id} notification={answer} />
        ))}
      </ul>
    </Card>
  );
}
