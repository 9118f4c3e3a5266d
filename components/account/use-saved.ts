import { useRouter } from 'next/navigation';
import type { Reply } from '@/lib/client/api';

/** Settings are rendered on the server. This passes a reply on, and has them rendered again if it changed any. */
export function useSaved(): <T>(reply: Reply<T>) => Reply<T> {
  const router = useRouter();
  return (reply) => {
    if (reply.ok) router.refresh();
    return reply;
  };
}
