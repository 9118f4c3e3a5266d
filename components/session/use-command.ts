import { useState } from 'react';
import type { Reply } from '@/lib/client/api';
import { ensureSession } from '@/lib/client/session';
import type { Problem } from '@/lib/protocol/refusal';
import { useToast } from '../ui/toast';
import { useSession } from './session';
import { useExplain } from './use-explain';

interface Commander {
  isBusy: boolean;
  /** Sends a request as the user, and says so if it fails. */
  run: <T>(request: () => Promise<Reply<T>>, onFailure?: (text: string) => void) => Promise<Reply<T>>;
  complain: (problem: Problem | null) => void;
}

export function useCommand({ isAnonymous = false } = {}): Commander {
  const toast = useToast();
  const { user, setUser } = useSession();
  const [isBusy, setIsBusy] = useState(false);
  const explain = useExplain();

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
