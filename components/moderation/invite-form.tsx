'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import type { Invitation } from '@/lib/protocol/invitations';
import {
  DEFAULT_INVITATION_DAYS,
  MAX_INVITATION_DAYS,
  MAX_INVITATION_USES,
  MAX_NAME_LIST_LENGTH,
} from '@/lib/protocol/limits';
import { invitationLine } from '@/lib/protocol/links';
import { readNameList } from '@/lib/protocol/name-list';
import { Form } from '../account/form';
import { Section } from '../account/section';
import { useSaved } from '../account/use-saved';
import { CopyButton } from '../ui/copy-field';
import { Field, TextField } from '../ui/field';

/** How the list was read, so that a wrong reading is seen before any link is made. */
function Reading({ text }: { text: string }): ReactNode {
  const t = useTranslations();
  const list = readNameList(text);
  if (!list.ok)
    return (
      <p className="text-sm font-medium text-danger">
        {t(`faults.${list.fault}`, { line: 0, most: 0, ...list.values })}
      </p>
    );
  return (
    <div className="space-y-1 text-sm">
      <p className="text-muted">{t('invitations.reading', { count: list.names.length })}</p>
      <ul className="flex flex-wrap gap-1">
        {list.names.map((name, index) => (
          <li key={index} dir="auto" className="rounded-lg bg-well px-2 py-0.5 wrap-anywhere">
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function InviteForm(): ReactNode {
  const t = useTranslations('invitations');
  const saved = useSaved();
  const [names, setNames] = useState('');
  const [made, setMade] = useState<Invitation[]>([]);

  async function create(field: (name: string) => string): Promise<Reply<unknown>> {
    const reply = await api('POST /moderation/invitations', {
      names: field('names').trim() ? field('names') : undefined,
      uses: Number(field('uses') || 1),
      days: Number(field('days')),
    });
    setMade(reply.ok ? reply.value.invitations : []);
    if (reply.ok) setNames('');
    return saved(reply);
  }

  const hasNames = names.trim() !== '';
  return (
    <Section title={t('title')} text={t('text')}>
      <Form submit={t(hasNames ? 'createEach' : 'create')} done="" send={create}>
        <TextField
          label={t('names')}
          name="names"
          required={false}
          maxLength={MAX_NAME_LIST_LENGTH}
          onChange={(event) => setNames(event.target.value)}
        />
        {hasNames && <Reading text={names} />}
        <div className="grid grid-cols-2 items-end gap-3">
          <Field
            label={t('days')}
            name="days"
            type="number"
            min={1}
            max={MAX_INVITATION_DAYS}
            defaultValue={DEFAULT_INVITATION_DAYS}
          />
          {!hasNames && (
            <Field
              label={t('uses')}
              name="uses"
              type="number"
              min={1}
              max={MAX_INVITATION_USES}
              defaultValue={1}
            />
          )}
        </div>
      </Form>
      <div
        role="status"
        className="flex items-center justify-between gap-3 font-medium text-accent-text empty:hidden"
      >
        {made.length > 0 && (
          <>
            {t('made', { count: made.length })}
            <CopyButton className="text-ink" text={made.map(invitationLine).join('\n')} />
          </>
        )}
      </div>
    </Section>
  );
}
