'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { leaveAfter, signInWithPassword } from '@/lib/client/session';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { Field } from '../ui/field';
import { Form, PasswordField } from './form';

function UsernameField({ suggestion }: { suggestion?: string }): ReactNode {
  const t = useTranslations('account');
  return (
    <Field
      label={t('name')}
      name="name"
      defaultValue={suggestion}
      maxLength={MAX_NAME_LENGTH}
      autoComplete="username"
      autoCapitalize="none"
    />
  );
}

export function SignInForm(): ReactNode {
  const t = useTranslations('account');
  return (
    <Form
      isAnonymous
      submit={t('signIn.title')}
      send={(field) => leaveAfter(() => signInWithPassword(field('name'), field('password')), '/')}
    >
      <UsernameField />
      <PasswordField label={t('password')} />
    </Form>
  );
}

export function RegisterForm({ name }: { name?: string }): ReactNode {
  const t = useTranslations('account');
  const register = (field: (name: string) => string): Promise<Reply<unknown>> =>
    api('PUT /me/account', {
      name: field('name'),
      password: field('newPassword'),
      email: field('email') || undefined,
      bot: field('bot') !== '',
    });
  return (
    <Form submit={t('register.title')} send={(field) => leaveAfter(() => register(field), '/')}>
      <UsernameField suggestion={name} />
      <PasswordField isNew label={t('newPassword')} />
      <Field label={t('register.email')} name="email" type="email" autoComplete="email" required={false} />
      <label className="flex min-h-11 items-center gap-2 text-sm text-muted">
        <input type="checkbox" name="bot" className="size-5 accent-accent" />
        {t('register.bot')}
      </label>
    </Form>
  );
}

export function ForgottenForm(): ReactNode {
  const t = useTranslations('account.forgotten');
  return (
    <Form
      isAnonymous
      submit={t('send')}
      done={t('sent')}
      send={(field) => api('POST /password-resets', { name: field('name') })}
    >
      <Field label={t('name')} name="name" autoComplete="username" autoCapitalize="none" />
    </Form>
  );
}

export function ResetForm({ token }: { token: string }): ReactNode {
  const t = useTranslations('account');
  async function reset(password: string): Promise<Reply<unknown>> {
    const reply = await api('PUT /password-resets', { token, password });
    return reply.ok ? signInWithPassword(reply.value.user.name, password) : reply;
  }
  return (
    <Form
      isAnonymous
      submit={t('reset.save')}
      send={(field) => leaveAfter(() => reset(field('newPassword')), '/')}
    >
      <PasswordField isNew label={t('newPassword')} />
    </Form>
  );
}
