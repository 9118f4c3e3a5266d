import { useState } from 'react';
import { api } from '@/lib/client/api';
import { usePoll } from '@/lib/client/use-poll';
import type { Help } from '@/lib/match/climb';
import type { Match } from '@/lib/protocol/resources';

/** Another tab may have asked for a hint, or the last read may have failed. */
const REREAD_MS = 15_000;

/** What keeps a win in the user's match against the computer from climbing. Undefined until the server has said. */
export function useHelp(match: Match | null, hintedAt?: number): Help | null | undefined {
  const [known, setKnown] = useState<{ help: Help | null; isFinal: boolean }>();
  // Help that was had stays had, and none comes after the end.
  const isSettled = known !== undefined && (known.help !== null || known.isFinal);
  const news = JSON.stringify([match?.status, match?.takebacks?.answer, hintedAt]);
  usePoll(isSettled || !match ? null : news, REREAD_MS, async () => {
    if (!match) return;
    const { id, status } = match;
    const reply = await api('GET /matches/{id}/hint', id);
    if (reply.ok)
      setKnown((last) => ({ help: reply.value.help ?? last?.help ?? null, isFinal: status !== 'playing' }));
  });
  return known?.help;
}
