'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Credentials, OwnedBot } from '@/lib/protocol/accounts';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { PlayerName } from '../players/player-name';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { ConfirmDialog } from '../ui/confirm-dialog';
import { CopyField } from '../ui/copy-field';
import { Field } from '../ui/field';
import { TextLink } from '../ui/text-link';
import { Form } from './form';
import { Section } from './section';
import { useSaved } from './use-saved';

const DEEDS = ['renew', 'delete'] as const;
type Deed = (typeof DEEDS)[number];

export function BotSettings({ bots }: { bots: OwnedBot[] }): ReactNode {
  const t = useTranslations('account');
  const [saved, { run }] = [useSaved(), useCommand()];
  const [fresh, setFresh] = useState<Credentials | null>(null);
  const [asked, setAsked] = useState<{ deed: Deed; bot: OwnedBot } | null>(null);

  function show(reply: Reply<Credentials>): Reply<unknown> {
    if (reply.ok) setFresh(reply.value);
    return saved(reply);
  }

  const perform: Record<Deed, (id: string) => Promise<unknown>> = {
    renew: (id) => run(() => api('POST /me/bots/{id}/token', id)).then(show),
    delete: (id) => run(() => api('DELETE /me/bots/{id}', id)).then(saved),
  };

  return (
    <Section
      title={t('bots.title')}
      text={t.rich('bots.text', { docs: (words) => <TextLink href="/docs/bots">{words}</TextLink> })}
    >
      <ul className="divide-y divide-line empty:hidden">
        {bots.map((bot) => (
          <li key={bot.id} className="space-y-1 py-1">
            <div className="flex min-h-11 flex-wrap items-center">
              <span className="mr-auto flex max-w-full items-center">
                <PlayerName user={bot} className="truncate font-semibold" />
              </span>
              {bot.isBanned ? (
                <span className="text-sm text-muted">{t('bots.banned')}</span>
              ) : (
                DEEDS.map((deed) => (
                  <Button
                    key={deed}
                    tone="plain"
                    aria-label={t(`bots.${deed}.named`, { name: bot.name })}
                    onClick={() => setAsked({ deed, bot })}
                  >
                    {t(`bots.${deed}.action`)}
                  </Button>
                ))
              )}
            </div>
            {fresh?.user.id === bot.id && <CopyField label={t('bots.shownOnce')} text={fresh.token} />}
          </li>
        ))}
      </ul>
      <Form
        submit={t('bots.create')}
        tone="quiet"
        done=""
        send={(field) => api('POST /me/bots', { name: field('botName') }).then(show)}
      >
        <Field label={t('bots.name')} name="botName" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      </Form>
      {asked && (
        <ConfirmDialog
          title={t(`bots.${asked.deed}.named`, { name: asked.bot.name })}
          text={t(`bots.${asked.deed}.text`)}
          action={t(`bots.${asked.deed}.action`)}
          onConfirm={() => void perform[asked.deed](asked.bot.id)}
          onClose={() => setAsked(null)}
        />
      )}
    </Section>
  );
}
