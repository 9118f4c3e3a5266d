import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { MAX_NAME_LENGTH } from '@/lib/protocol/limits';
import { FormDialog } from '../ui/form-dialog';
import { useSession } from './session';
import { useCommand } from './use-command';

export function NameDialog({ name, onClose }: { name: string; onClose: () => void }): ReactNode {
  const t = useTranslations('rename');
  const { setUser } = useSession();
  const { run, isBusy } = useCommand();
  const [draft, setDraft] = useState(name);
  const [error, setError] = useState<string | null>(null);

  async function save(): Promise<void> {
    const reply = await run(() => api.rename(draft), setError);
    if (!reply.ok) return;
    setUser(reply.value.user);
    onClose();
  }

  return (
    <FormDialog
      title={t('title')}
      submit={t('save')}
      error={error}
      isBusy={isBusy}
      onSubmit={() => void save()}
      onClose={onClose}
    >
      <label className="block space-y-1.5">
        <span className="block text-sm font-medium text-muted">{t('label')}</span>
        <input
          required
          value={draft}
          maxLength={MAX_NAME_LENGTH}
          autoComplete="nickname"
          onFocus={(event) => event.target.select()}
          onChange={(event) => setDraft(event.target.value)}
          className="h-12 w-full rounded-xl border border-line bg-page px-3 text-lg"
        />
      </label>
    </FormDialog>
  );
}
