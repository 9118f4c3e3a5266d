import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useCommand } from '../session/use-command';
import { Button } from '../ui/button';

export function LeaveButton({ roomId, label }: { roomId: string; label?: string }): ReactNode {
  const t = useTranslations('room');
  const router = useRouter();
  const { run, isBusy } = useCommand();

  async function leave(): Promise<void> {
    if ((await run(() => api('POST /rooms/{id}/leave', roomId))).ok) router.push('/');
  }

  return (
    <Button tone="quiet" isBusy={isBusy} onClick={() => void leave()}>
      {label ?? t('leave')}
    </Button>
  );
}
