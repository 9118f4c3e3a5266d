import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Reply } from '@/lib/client/api';
import { ensureSession } from '@/lib/client/session';
import type { Problem } from '@/lib/protocol/refusal';
import { useToast } from '../ui/toast';
import { useSession } from './session';

export interface Commander {
  isBusy: boolean;
  /** Sends a request as the user, and says so if it fails. */
  run: <T>(request: () => Promise<Reply<T>>, onFailure?: (text: string) => void) => Promise<Reply<T>>;
  /** Says why something failed. With no problem, the server was not reached. */
  complain: (problem: Problem | null) => void;
}

export function useCommand({ isAnonymous = false } = {}): Commander {
  const t = useTranslations('connection');
  const toast = useToast();
  const { user, setUser } = useSession();
  const [isBusy, setIsBusy] = useState(false);
  const explain = (problem: Problem | null): string => problem?.detail ?? t('unreachable');

  async function signIn(): Promise<void> {
    const found = await ensureSession();
    if (found) setUser(found);
  }

  const run: Commander['run'] = async (request, onFailure = toast) => {
    setIsBusy(true);
    if (!user && !isAnonymous) await signIn();
    const reply = await request();
    setIsBusy(false);
    if (!reply.ok) onFailure(explain(reply.problem));
    return reply;
  };

  return { isBusy, run, complain: (problem) => toast(explain(problem)) };
}
