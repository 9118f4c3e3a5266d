import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Challenge } from '@/lib/protocol/social';
import { SettingsSummary } from '../terms/settings-summary';
import { useEnterRoom } from '../session/use-enter-room';
import { BotMark } from '../players/player-name';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { useInbox } from './inbox-provider';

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
          {isYours ? t('challenge.to', { name: to.name }) : t('challenge.from', { name: from.name })}
          <BotMark user={isYours ? to : from} />
        </p>
        <p className="text-sm text-muted">
          <SettingsSummary settings={settings} />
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

export function ChallengeList({ className }: { className?: string }): ReactNode {
  const t = useTranslations('challenge');
  const { challenges } = useInbox();
  if (challenges.length === 0) return null;
  return (
    <Card aria-label={t('list')} className={className}>
      <ul className="divide-y divide-line">
        {challenges.map((challenge) => (
          <ChallengeRow key={challenge.id} challenge={challenge} />
        ))}
      </ul>
    </Card>
  );
}
