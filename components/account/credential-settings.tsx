'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import type { Account } from '@/lib/protocol/accounts';
import { Field } from '../ui/field';
import { Form, PasswordField } from './form';
import { Section } from './section';
import { useSaved } from './use-saved';

export function EmailSettings({ email, emailConfirmed, pendingEmail, hasPassword }: Account): ReactNode {
  const t = useTranslations('account');
  const saved = useSaved();
  const awaited = emailConfirmed ? pendingEmail : email;
  const state = email === null ? 'none' : emailConfirmed ? 'confirmed' : 'unconfirmed';
  return (
    <Section
      title={t('email.title')}
      text={t(`email.${pendingEmail ? 'changing' : state}`, {
        email: email ?? '',
        pending: pendingEmail ?? '',
      })}
    >
      {awaited !== null && <p className="text-sm text-muted">{t('email.noLink')}</p>}
      <Form
        submit={t('email.save')}
        tone="quiet"
        done={t('saved')}
        send={(field) =>
          api('PUT /me/email', { email: field('email') || null, password: field('password') }).then(saved)
        }
      >
        <Field
          label={t('email.label')}
          name="email"
          type="email"
          defaultValue={pendingEmail ?? email ?? ''}
          required={false}
        />
        {hasPassword && <PasswordField label={t('presentPassword')} />}
      </Form>
    </Section>
  );
}

export function PasswordSettings({ hasPassword }: Account): ReactNode {
  const t = useTranslations('account');
  const saved = useSaved();
  return (
    <Section title={t('password')} text={t('passwordChange.text')}>
      <Form
        submit={t('passwordChange.save')}
        tone="quiet"
        done={t('saved')}
        send={(field) =>
          api('PUT /me/password', { password: field('password'), newPassword: field('newPassword') }).then(
            saved,
          )
        }
      >
        {hasPassword && <PasswordField label={t('presentPassword')} />}
        <PasswordField isNew label={t('newPassword')} />
      </Form>
    </Section>
  );
}
