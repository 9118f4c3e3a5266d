import { useEffect, useState } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { useSession } from '../../../session/session';

/** Exercises that are solved, and that the server has not confirmed yet. */
const unsent = new Set<string>();

async function sendUnsent(): Promise<Reply<null>> {
  for (const exercise of unsent) {
    const reply = await api('PUT /reversi/exercises/{exercise}', exercise);
    if (!reply.ok) return reply;
    unsent.delete(exercise);
  }
  return { ok: true, value: null };
}

export function saveSolved(exercise: string): Promise<Reply<null>> {
  unsent.add(exercise);
  return sendUnsent();
}

/** Fetched by the browser, so that it is also current after the Back button. */
export function useSolved(): readonly string[] {
  const userId = useSession().user?.id;
  const [solved, setSolved] = useState<readonly string[]>([]);
  useEffect(() => {
    if (!userId) return;
    void sendUnsent()
      .then(() => api('GET /reversi/exercises'))
      .then((reply) => reply.ok && setSolved(reply.value.solved));
  }, [userId]);
  return solved;
}
