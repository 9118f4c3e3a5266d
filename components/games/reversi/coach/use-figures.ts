import { useEffect, useState } from 'react';
import type { MatchFigures } from '@/lib/protocol/games/reversi-fair-play';
import type { Problem } from '@/lib/protocol/refusal';
import { advanceFigures } from './requests';

interface Figuring {
  /** By match, for those that are done. */
  known: Partial<Record<string, MatchFigures['figures']>>;
  /** Why it stopped. Null when the server was not reached. */
  problem?: Problem | null;
  resume: () => void;
}

/** Has the matches reviewed one after another, for as long as the page is open. */
export function useFigures(matchIds: readonly string[]): Figuring {
  const [known, setKnown] = useState<Figuring['known']>({});
  const [problem, setProblem] = useState<Figuring['problem']>();
  const nextId = problem === undefined ? matchIds.find((id) => !known[id]) : undefined;

  useEffect(() => {
    if (nextId === undefined) return undefined;
    const leaving = new AbortController();
    async function follow(id: string): Promise<void> {
      const reply = await advanceFigures(id, leaving.signal);
      if (leaving.signal.aborted) return;
      if (!reply.ok) return setProblem(reply.problem);
      const { figures } = reply.value;
      return figures ? setKnown((earlier) => ({ ...earlier, [id]: figures })) : follow(id);
    }
    void follow(nextId);
    return (): void => leaving.abort();
  }, [nextId]);

  return { known, problem, resume: () => setProblem(undefined) };
}
