import { useEffect, useState } from 'react';
import type { Line } from '@/lib/games/reversi/line';
import { reasonsOf, type Reason } from '@/lib/games/reversi/reason';
import type { Review } from '@/lib/games/reversi/review';
import type { Problem } from '@/lib/protocol/refusal';
import { useSession } from '../../../session/session';
import { advanceReview } from './requests';

export interface Reviewing {
  /** As far as it has got. */
  review?: Review;
  /** What each mistake gave away, by its `ply`, where that is plain. */
  reasons?: ReadonlyMap<number, Reason>;
  /** Why it stopped. Null when the server was not reached. */
  problem?: Problem | null;
}

/** Asks for the review of a line until it is done. Passing a new object for the same line resumes it. */
export function useReview(line: Line | null): Reviewing {
  const userId = useSession().user?.id;
  const [got, setGot] = useState<Reviewing & { line: Line }>();

  useEffect(() => {
    if (!line || !userId) return undefined;
    const leaving = new AbortController();
    async function follow(line: Line, earlier?: Reviewing): Promise<void> {
      const reply = await advanceReview(line, leaving.signal);
      if (leaving.signal.aborted) return;
      if (!reply.ok) return setGot({ ...earlier, line, problem: reply.problem });
      const { review } = reply.value;
      const further = { line, review, reasons: reasonsOf(line, review) };
      setGot(further);
      if (!review.done) await follow(line, further);
    }
    void follow(line);
    return (): void => leaving.abort();
  }, [line, userId]);

  return got?.line === line ? got : {};
}
