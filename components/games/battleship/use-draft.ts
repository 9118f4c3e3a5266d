import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { keep, recall } from '@/lib/client/storage';
import type { Fleet, Placement } from '@/lib/games/battleship/ships';

/**
 * A fleet being arranged. It survives a reload, a look at the rules and a failure to send it. It belongs to one match:
 * the next may have other rules, and an opponent who has seen this fleet.
 */
export function useDraft(
  matchId: string,
  placed: Fleet,
  fresh: () => Placement[],
): [Placement[], Dispatch<SetStateAction<Placement[]>>] {
  const key = `fleet ${matchId} ${placed.length}`;
  const [draft, setDraft] = useState(() => (recall('sessionStorage', key) as Placement[] | null) ?? fresh());
  useEffect(() => keep('sessionStorage', key, draft), [key, draft]);
  return [draft, setDraft];
}
