import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import type { Reply } from '@/lib/client/api';
import { useCommand } from '../session/use-command';

type Run = ReturnType<typeof useCommand>['run'];

/** Sends a moderator's act, and renders the page anew. A refusal does that too, since a colleague may have been first. */
export function useAct(): { act: Run; isBusy: boolean } {
  const router = useRouter();
  const { run, isBusy } = useCommand();
  const [isRefreshing, startRefresh] = useTransition();
  async function act<T>(
    request: () => Promise<Reply<T>>,
    onFailure?: (text: string) => void,
  ): Promise<Reply<T>> {
    const reply = await run(request, onFailure);
    if (reply.ok || reply.problem) startRefresh(() => router.refresh());
    return reply;
  }
  return { act, isBusy: isBusy || isRefreshing };
}
