'use client';

import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { upload } from '@/lib/client/upload';
import {
  MAX_FILE_BYTES,
  MAX_SITE_NAME_LENGTH,
  MAX_SITE_TEXT_LENGTH,
  MIN_LOGO_SIDE,
} from '@/lib/protocol/limits';
import type { Face } from '@/lib/protocol/site';
import { Form } from '../account/form';
import { Section } from '../account/section';
import { useSaved } from '../account/use-saved';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';
import { Field, TextField } from '../ui/field';
import { LogoOf } from '../ui/logo';

const MEGABYTES = MAX_FILE_BYTES / 2 ** 20;

export function NameForm({ face }: { face: Face }): ReactNode {
  const t = useTranslations('face');
  const saved = useSaved();
  return (
    <Section title={t('name.title')} text={t('name.text')}>
      <Form
        submit={t('save')}
        done={t('saved')}
        send={(field) =>
          api('PATCH /moderation/site', {
            name: field('name').trim() || null,
            welcome: field('welcome'),
          }).then(saved)
        }
      >
        <Field
          label={t('name.label')}
          name="name"
          required={false}
          autoComplete="off"
          maxLength={MAX_SITE_NAME_LENGTH}
          defaultValue={face.name}
        />
        <TextField
          label={t('name.welcome')}
          name="welcome"
          required={false}
          maxLength={MAX_SITE_TEXT_LENGTH}
          defaultValue={face.welcome}
        />
      </Form>
    </Section>
  );
}

export function LogoForm({ face: { logo } }: { face: Face }): ReactNode {
  const t = useTranslations('face.logo');
  const [saved, { run, isBusy }] = [useSaved(), useCommand()];
  const [error, setError] = useState<string | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  function send(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Else choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    const isTooLarge = file.size > MAX_FILE_BYTES;
    setError(isTooLarge ? t('tooLarge', { megabytes: MEGABYTES }) : null);
    if (!isTooLarge) void run(() => upload('PUT /moderation/site/logo', file), setError).then(saved);
  }
  return (
    <Section title={t('title')} text={t('text', { least: MIN_LOGO_SIDE, megabytes: MEGABYTES })}>
      <div className="flex flex-wrap items-center justify-end gap-x-1 gap-y-2">
        <LogoOf logo={logo} className="mr-auto size-12" />
        <input
          ref={picker}
          hidden
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={(event) => send(event.target)}
        />
        {logo !== null && (
          <Button
            tone="plain"
            onClick={() => void run(() => api('DELETE /moderation/site/logo'), setError).then(saved)}
          >
            {t('remove')}
          </Button>
        )}
        <Button tone="quiet" isBusy={isBusy} onClick={() => picker.current?.click()}>
          {t('choose')}
        </Button>
      </div>
      {error !== null && (
        <p role="alert" className="font-medium text-danger">
          {error}
        </p>
      )}
    </Section>
  );
}

export function AnnouncementForm({ face: { announcement } }: { face: Face }): ReactNode {
  const t = useTranslations('face');
  const saved = useSaved();
  return (
    <Section title={t('announcement.title')} text={t('announcement.text')}>
      <Form
        submit={t('save')}
        done={t('saved')}
        send={(field) => api('PATCH /moderation/site', { announcement: field('announcement') }).then(saved)}
      >
        <TextField
          label={t('announcement.label')}
          name="announcement"
          required={false}
          maxLength={MAX_SITE_TEXT_LENGTH}
          defaultValue={announcement?.text ?? ''}
        />
      </Form>
    </Section>
  );
}
