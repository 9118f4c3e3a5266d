'use client';

import { useTranslations } from 'next-intl';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { leaveAfter } from '@/lib/client/session';
import { joinByInvitation, signInWithPassword } from '@/lib/client/sign-in';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { Field } from '../ui/field';
import { Form, PasswordField } from './form';

function UsernameField(input: ComponentProps<typeof Field>): ReactNode {
  return <Field name="name" autoComplete="username" autoCapitalize="none" {...input} />;
}

function BotBox(): ReactNode {
  const t = useTranslations('account.register');
  const [box, warning] = [useId(), useId()];
  return (
    <div className="grid grid-cols-[auto_1fr] items-center text-sm text-muted">
      <input
        id={box}
        type="checkbox"
        name="bot"
        aria-describedby={warning}
        className="peer size-5 accent-accent"
      />
      <label htmlFor={box} className="flex min-h-11 items-center pl-2">
        {t('bot')}
      </label>
      <p id={warning} className="col-start-2 hidden pl-2 font-medium text-danger peer-checked:block">
        {t('botWarning')}
      </p>
    </div>
  );
}

/** `next` is the page to go on to. */
export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useTranslations('account');
  return (
    <Form
      isAnonymous
      submit={t('signIn.title')}
      send={(field) => leaveAfter(() => signInWithPassword(field('name'), field('password')), next)}
    >
      <UsernameField label={t('nameOrEmail')} />
      <PasswordField label={t('password')} />
    </Form>
  );
}

export function RegisterForm({
  name,
  next,
  invitation,
}: {
  name?: string;
  next: string;
  invitation?: string;
}): ReactNode {
  const t = useTranslations('account');
  function register(field: (name: string) => string): Promise<Reply<unknown>> {
    const details = {
      name: field('name'),
      password: field('newPassword'),
      email: field('email') || undefined,
      bot: field('bot') !== '',
    };
    return invitation === undefined
      ? api('PUT /me/account', details)
      : joinByInvitation({ ...details, invitation });
  }
  return (
    <Form
      isAnonymous={invitation !== undefined}
      submit={t('register.title')}
      send={(field) => leaveAfter(() => register(field), next)}
    >
      <UsernameField label={t('name')} defaultValue={name} maxLength={MAX_NAME_LENGTH} />
      <PasswordField isNew label={t('newPassword')} />
      <Field label={t('register.email')} name="email" type="email" autoComplete="email" required={false} />
      <BotBox />
    </Form>
  );
}

export function ForgottenForm(): ReactNode {
  const t = useTranslations('account');
  return (
    <Form
      isAnonymous
      submit={t('forgotten.send')}
      done={t('forgotten.sent')}
      send={(field) => api('POST /password-resets', { name: field('name') })}
    >
      <UsernameField label={t('nameOrEmail')} />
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
