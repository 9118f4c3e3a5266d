import { useCallback, useEffect, useState } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { keep, recall } from '@/lib/client/storage';
import { useWake } from '@/lib/client/use-wake';
import { useSession } from '../../../session/session';

const KEY = 'unsent-exercises';

/** Exercises that are solved, and that the server has not confirmed yet. */
function unsentBut(exercise?: string): string[] {
  const kept = recall('localStorage', KEY);
  return Array.isArray(kept) ? (kept as string[]).filter((each) => each !== exercise) : [];
}

async function send(exercises: string[]): Promise<Reply<null>> {
  for (const exercise of exercises) {
    const reply = await api('PUT /reversi/exercises/{exercise}', exercise);
    // An upgrade may have dropped an exercise, which must not hold up the others for ever.
    if (!reply.ok && reply.problem?.code !== 'exercise-not-found') return reply;
    keep('localStorage', KEY, unsentBut(exercise));
  }
  return { ok: true, value: null };
}

export function saveSolved(exercise: string): Promise<Reply<null>> {
  const unsent = [...unsentBut(exercise), exercise];
  keep('localStorage', KEY, unsent);
  return send(unsent);
}

/** Fetched by the browser, so that it is also current after the Back button. What is unsent goes first. */
export function useSolved(): readonly string[] {
  const userId = useSession().user?.id;
  const [solved, setSolved] = useState<readonly string[]>([]);
  const catchUp = useCallback(() => {
    if (!userId) return;
    void send(unsentBut())
      .then(() => api('GET /reversi/exercises'))
      .then((reply) => reply.ok && setSolved(reply.value.solved));
  }, [userId]);
  useEffect(catchUp, [catchUp]);
  useWake(catchUp);
  return solved;
}
