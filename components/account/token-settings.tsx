'use client';

import { useFormatter, useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Token } from '@/lib/protocol/accounts';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { CopyField } from '../ui/copy-field';
import { Field } from '../ui/field';
import { TextLink } from '../ui/text-link';
import { Form } from './form';
import { Section } from './section';
import { useSaved } from './use-saved';

export function TokenSettings({ tokens }: { tokens: Token[] }): ReactNode {
  const t = useTranslations('account.tokens');
  const [format, saved, { run }] = [useFormatter(), useSaved(), useCommand()];
  const [fresh, setFresh] = useState<{ id: string; token: string } | null>(null);

  async function create(label: string): Promise<Reply<unknown>> {
    const reply = await api('POST /me/tokens', { label });
    if (reply.ok) setFresh(reply.value);
    return saved(reply);
  }

  return (
    <Section
      title={t('title')}
      text={t.rich('text', { docs: (words) => <TextLink href="/docs/bots">{words}</TextLink> })}
    >
      <ul className="divide-y divide-line empty:hidden">
        {tokens.map(({ id, label, createdAt }) => (
          <li key={id} className="space-y-1 py-1">
            <div className="flex items-center gap-2">
              <bdi className="truncate font-semibold">{label}</bdi>
              <span className="mr-auto text-sm whitespace-nowrap text-muted">
                {format.dateTime(new Date(createdAt), { dateStyle: 'medium' })}
              </span>
              <Button
                tone="plain"
                aria-label={t('revokeNamed', { label })}
                onClick={() => void run(() => api('DELETE /me/tokens/{id}', id)).then(saved)}
              >
                {t('revoke')}
              </Button>
            </div>
            {fresh?.id === id && <CopyField label={t('shownOnce')} text={fresh.token} />}
          </li>
        ))}
      </ul>
      <Form submit={t('create')} tone="quiet" done="" send={(field) => create(field('label'))}>
        <Field label={t('label')} name="label" maxLength={MAX_NAME_LENGTH} autoComplete="off" />
      </Form>
    </Section>
  );
}
