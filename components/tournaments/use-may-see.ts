import { useEffect, useState } from 'react';
import { api } from '@/lib/client/api';
import { useSession } from '../session/session';

/** Anyone may watch a private tournament's game, but a link to the tournament would lead a stranger nowhere. */
export function useMaySee(tournamentId: string | null, isPlayer: boolean): boolean {
  const userId = useSession().user?.id;
  const [hiddenId, setHiddenId] = useState<string>();
  useEffect(() => {
    if (tournamentId === null || isPlayer || !userId) return;
    void api('GET /tournaments/{id}/entry', tournamentId).then((reply) => {
      if (!reply.ok && reply.problem?.code === 'tournament-not-found') setHiddenId(tournamentId);
    });
  }, [tournamentId, isPlayer, userId]);
  return tournamentId !== hiddenId;
}
