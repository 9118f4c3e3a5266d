import { useRouter } from 'next/navigation';
import { useTransition } from 'react';
import type { Reply } from '@/lib/client/api';
import { roomPath } from '@/lib/protocol/links';
import type { Room } from '@/lib/protocol/resources';
import { useCommand } from './use-command';

interface Entering {
  /** True until the room's page shows, so that a second tap cannot make a second room. */
  isBusy: boolean;
  enter: (request: () => Promise<Reply<{ room: Room }>>, onFailure?: (text: string) => void) => void;
}

/** Sends a request that gives the user a seat, and goes to its room. */
export function useEnterRoom(): Entering {
  const router = useRouter();
  const { run } = useCommand();
  const [isBusy, startTransition] = useTransition();
  const enter: Entering['enter'] = (request, onFailure) =>
    startTransition(async () => {
      const reply = await run(request, onFailure);
      if (reply.ok) startTransition(() => router.push(roomPath(reply.value.room.id)));
    });
  return { isBusy, enter };
}
