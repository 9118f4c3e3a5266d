import { useEffect, useState } from 'react';
import type { ChatLog } from '@/lib/client/chat-log';
import { keep, recall } from '@/lib/client/storage';
import type { ChatPage } from '@/lib/protocol/social';
import { useSession } from '../session/session';

function useUnreadIn(key: string, { messages }: ChatPage, isLooking: boolean): number {
  const userId = useSession().user?.id;
  const newestId = messages.at(-1)?.id ?? 0;
  const [readId, setReadId] = useState(() => newestId || Number(recall('sessionStorage', key)));
  if (isLooking && newestId > readId) setReadId(newestId);
  useEffect(() => keep('sessionStorage', key, readId), [key, readId]);

  const spokeId = messages.findLast(({ from }) => from.id === userId)?.id ?? 0;
  return messages.filter(({ id }) => id > Math.max(readId, spokeId)).length;
}

/**
 * How many lines came after the user last looked or spoke. Lines that are there on mounting count as read. The
 * audience's are counted apart, because they reach a player late, among lines that they have read.
 */
export function useUnread(roomId: string, { said, aside }: ChatLog, isLooking: boolean): number {
  return (
    useUnreadIn(`read ${roomId}`, said, isLooking) + useUnreadIn(`read aside ${roomId}`, aside, isLooking)
  );
}
