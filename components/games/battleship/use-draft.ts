import { useEffect, useState, type Dispatch, type SetStateAction } from 'react';
import { keep, recall } from '@/lib/client/storage';
import type { Fleet, Placement } from '@/lib/games/battleship/ships';

/**
 * A fleet being arranged. It survives a reload or a look at the rules. It is forgotten once it is sent, so that a
 * rematch does not start from the fleet that the opponent has just seen.
 */
export function useDraft(
  placed: Fleet,
  fresh: () => Placement[],
): [Placement[], Dispatch<SetStateAction<Placement[]>>, () => void] {
  const [key] = useState(`fleet ${location.pathname} ${placed.length}`);
  const [draft, setDraft] = useState(() => (recall('sessionStorage', key) as Placement[] | null) ?? fresh());
  useEffect(() => keep('sessionStorage', key, draft), [key, draft]);
  return [draft, setDraft, (): void => keep('sessionStorage', key, null)];
}
