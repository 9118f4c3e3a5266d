import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { playerPath } from '@/lib/protocol/links';
import type { User } from '@/lib/protocol/resources';
import { isRegistered } from '@/lib/protocol/user';
import { FormDialog } from '../ui/form-dialog';
import { NameField } from '../ui/name-field';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';

export function NameDialog({ user, onClose }: { user: User; onClose: () => void }): ReactNode {
  const t = useTranslations('rename');
  const router = useRouter();
  const { setUser } = useSession();
  const { run, isBusy } = useCommand();
  const [draft, setDraft] = useState(user.name);
  const [error, setError] = useState<string | null>(null);

  async function save(): Promise<void> {
    const reply = await run(() => api('PATCH /me', { name: draft }), setError);
    if (!reply.ok) return;
    setUser(reply.value.user);
    onClose();
    // A profile is found by its name.
    if (location.pathname.toLowerCase() === playerPath(user.name).toLowerCase())
      router.replace(playerPath(reply.value.user.name));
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
      <NameField label={t('label')} value={draft} onChange={setDraft} />
      {isRegistered(user) && <p className="text-sm text-muted">{t('signsIn')}</p>}
    </FormDialog>
  );
}
