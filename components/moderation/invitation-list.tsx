'use client';

import { MailPlus } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Invitation } from '@/lib/protocol/invitations';
import { useSaved } from '../account/use-saved';
import { PlayerName } from '../players/player-name';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { CopyField } from '../ui/copy-field';
import { EmptyNote } from '../ui/page';

function InvitationRow({ invitation, now }: { invitation: Invitation; now: number }): ReactNode {
  const t = useTranslations('invitations');
  const [format, saved, { run, isBusy }] = [useFormatter(), useSaved(), useCommand()];
  const { id, link, name, state, uses, used, joined, expiresAt } = invitation;
  const title = name ?? t('unnamed', { uses });
  const when = format.relativeTime(new Date(expiresAt), now);
  const status = t(`states.${state}`, { when }) + (uses > 1 ? ` · ${t('used', { used, uses })}` : '');
  return (
    <li className="space-y-1 p-3">
      <div className="flex items-center gap-2">
        <bdi className="min-w-0 font-semibold wrap-anywhere">{title}</bdi>
        <span className="mr-auto text-sm text-muted">#{id}</span>
        {state === 'open' && (
          <Button
            tone="plain"
            isBusy={isBusy}
            aria-label={t('withdrawNamed', { name: `${title} #${id}` })}
            onClick={() => void run(() => api('DELETE /moderation/invitations/{id}', String(id))).then(saved)}
          >
            {t('withdraw')}
          </Button>
        )}
      </div>
      {state === 'open' ? (
        <CopyField label={status} text={link} />
      ) : (
        <p className="text-sm text-muted">{status}</p>
      )}
      {joined.length > 0 && (
        <p className="flex flex-wrap gap-x-3 text-sm">
          <span className="text-muted">{t('joined')}</span>
          {joined.map((user) => (
            <PlayerName key={user.id} user={user} />
          ))}
        </p>
      )}
    </li>
  );
}

export function InvitationList({ invitations, now }: { invitations: Invitation[]; now: number }): ReactNode {
  const t = useTranslations('invitations');
  if (invitations.length === 0) return <EmptyNote Icon={MailPlus}>{t('none')}</EmptyNote>;
  return (
    <Card aria-label={t('list')}>
      <ul className="divide-y divide-line">
        {invitations.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} now={now} />
        ))}
      </ul>
    </Card>
  );
}
