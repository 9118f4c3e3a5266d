import { useState } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import { MINUTE_MS } from '@/lib/match/durations';
import type { Block } from '@/lib/protocol/social';
import { useSession } from '../session/session';
import { useCommand } from '../session/use-command';

interface Blocks {
  blocks: Block[];
  refetch: () => Promise<void>;
  undo: (userId: string) => void;
}

/** Whom the user has muted or blocked. */
export function useBlocks(): Blocks {
  const { run } = useCommand();
  const [blocks, setBlocks] = useState<Block[]>([]);
  async function refetch(): Promise<void> {
    const reply = await api('GET /blocks');
    if (reply.ok) setBlocks(reply.value.blocks);
  }
  usePoll(useSession().user?.id ?? null, MINUTE_MS, refetch);
  return {
    blocks,
    refetch,
    undo: (userId) => void run(() => api('DELETE /blocks/{id}', userId)).then(refetch),
  };
}
