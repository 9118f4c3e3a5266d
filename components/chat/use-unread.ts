import { useEffect, useState } from 'react';
import { keep, recall } from '@/lib/client/storage';
import type { ChatMessage } from '@/lib/protocol/social';
import { useSession } from '../session/session';

/** How many lines came after the user last looked or spoke. Lines that are there on mounting count as read. */
export function useUnread(roomId: string, messages: readonly ChatMessage[], isLooking: boolean): number {
  const userId = useSession().user?.id;
  const key = `read ${roomId}`;
  const newestId = messages.at(-1)?.id ?? 0;
  const [readId, setReadId] = useState(() => newestId || Number(recall('sessionStorage', key)));
  if (isLooking && newestId > readId) setReadId(newestId);
  useEffect(() => keep('sessionStorage', key, readId), [key, readId]);

  const spokeId = messages.findLast(({ from }) => from.id === userId)?.id ?? 0;
  return messages.filter(({ id }) => id > Math.max(readId, spokeId)).length;
}
