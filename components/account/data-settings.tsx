'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { leaveAfter } from '@/lib/client/session';
import type { Account } from '@/lib/protocol/accounts';
import { SIGN_IN_PATH } from '@/lib/protocol/links';
import { DownloadLink } from '../session/download-link';
import { useCommand } from '../session/use-command';
import { Button, buttonClass } from '../ui/button';
import { Form, PasswordField } from './form';
import { Section } from './section';

export function DataSettings({ account }: { account: Account | null }): ReactNode {
  const t = useTranslations('account');
  const { run } = useCommand();
  const [isDeleting, setIsDeleting] = useState(false);
  return (
    <Section title={t('data.title')}>
      <div className="grid gap-2 sm:auto-cols-fr sm:grid-flow-col">
        <DownloadLink href="/api/v1/me/export" className={buttonClass('quiet')}>
          {t('data.export')}
        </DownloadLink>
        {account && (
          <Button
            tone="quiet"
            onClick={() => void run(() => leaveAfter(() => api('DELETE /sessions'), SIGN_IN_PATH))}
          >
            {t('data.signOutEverywhere')}
          </Button>
        )}
        <Button
          tone="quiet"
          aria-expanded={isDeleting}
          className="text-danger"
          onClick={() => setIsDeleting(!isDeleting)}
        >
          {t('data.delete')}
        </Button>
      </div>
      {isDeleting && (
        <Form
          submit={t('data.deleteForGood')}
          tone="danger"
          send={(field) => leaveAfter(() => api('DELETE /me', { password: field('password') }), SIGN_IN_PATH)}
        >
          <p>{t('data.deleteText')}</p>
          {account?.hasPassword && <PasswordField label={t('presentPassword')} />}
        </Form>
      )}
    </Section>
  );
}
