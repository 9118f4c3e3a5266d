import { useEffect, useState } from 'react';
import { REPLAY_PAGE_SIZE } from '../protocol/limits';
import type { Progress, Replay } from '../protocol/resources';
import { api } from './api';

const RETRY_MS = 2000;
const LOOKAHEAD = 20;

const pageOf = (seq: number): number => Math.floor(seq / REPLAY_PAGE_SIZE);

/** A finished match at step `seq`, given any one page of it. While that is being fetched, it gives the step shown before. */
export function useReplay(matchId: string, first: Replay, seq: number, last: number): Progress | undefined {
  const [pages, setPages] = useState<Partial<Record<number, Progress[]>>>({
    [pageOf(first.frames[0]?.seq ?? 0)]: first.frames,
  });
  const [failures, setFailures] = useState(0);
  const [shown, setShown] = useState(first.frames[0]);
  const frame = pages[pageOf(seq)]?.[seq % REPLAY_PAGE_SIZE];
  if (frame && frame !== shown) setShown(frame);

  const missing = [seq, Math.min(last, seq + LOOKAHEAD)].map(pageOf).find((page) => !pages[page]);
  useEffect(() => {
    if (missing === undefined) return;
    void api('GET /matches/{id}/replay', matchId, { cursor: String(missing * REPLAY_PAGE_SIZE) }).then(
      (reply) => {
        if (reply.ok) setPages((known) => ({ ...known, [missing]: reply.value.frames }));
        else setTimeout(() => setFailures(failures + 1), RETRY_MS);
      },
    );
  }, [matchId, missing, failures]);
  return shown;
}
