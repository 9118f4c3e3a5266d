import { useEffect, useEffectEvent, useState } from 'react';
import { userChannel } from '../protocol/channels';
import type { Problem } from '../protocol/refusal';
import type { Match } from '../protocol/resources';
import { api, isRefusal, type Reply } from './api';
import { useChannel, useRealtime } from './use-realtime';

/** A socket can die silently. After this long with no answer the action goes again by REST, under the same `n`. */
const SOCKET_PATIENCE_MS = 1500;

const RETRY_MS = 1500;

interface Sent {
  matchId: string;
  n: number;
  action: object;
  bySocket: boolean;
  /** How many tries by REST have left its fate unknown. */
  failures: number;
}

interface Callbacks {
  onReply: (reply: Reply<{ match: Match }>) => void;
  onRefusal: (problem: Problem) => void;
}

export interface Acting {
  /** The action to show as made while the server has not answered. It is gone again if refused. */
  pending: object | null;
  /** A try has failed, and the pending action is being sent again. */
  isDelayed: boolean;
  act: (action: object) => void;
}

function refOf({ matchId, n }: Pick<Sent, 'matchId' | 'n'>): string {
  return `${matchId}:${n}`;
}

/** Sends a seat's action, and keeps it pending until the match shows it or the server refuses it. */
export function useAction(match: Match, { onReply, onRefusal }: Callbacks): Acting {
  const realtime = useRealtime();
  const [sent, setSent] = useState<Sent | null>(null);
  const userId = match.you === null ? null : match.players[match.you].id;
  const pending =
    sent?.matchId === match.id && sent.n === match.n && match.status === 'playing' ? sent : null;

  const rollBack = (problem: Problem): void => {
    setSent(null);
    onRefusal(problem);
    // The board only offers legal actions, so a refusal means that it is behind.
    void api('GET /matches/{id}', match.id).then(onReply);
  };

  useChannel(userId === null ? null : userChannel(userId), {
    refused: (refusal) =>
      pending && refusal.ref === refOf(pending) && isRefusal(refusal) && rollBack(refusal),
  });

  const settle = useEffectEvent((request: Sent, reply: Reply<{ match: Match }>) => {
    if (reply.ok) onReply(reply);
    if (reply.ok || request !== pending) return;
    if (isRefusal(reply.problem)) rollBack(reply.problem);
    else setSent({ ...request, failures: request.failures + 1 });
  });
  useEffect(() => {
    if (!pending) return undefined;
    const { matchId, n, action, bySocket, failures } = pending;
    const sendByRest = (): void =>
      void api('POST /matches/{id}/actions', matchId, { n, action }).then((reply) => settle(pending, reply));
    const firstWaitMs = bySocket ? SOCKET_PATIENCE_MS : 0;
    const timer = setTimeout(sendByRest, failures > 0 ? RETRY_MS : firstWaitMs);
    return (): void => clearTimeout(timer);
  }, [pending]);

  const act = (action: object): void => {
    if (userId === null || match.n === null || pending) return;
    const request = { matchId: match.id, n: match.n, action };
    setSent({
      ...request,
      failures: 0,
      bySocket: realtime.command(userId, { command: 'act', ref: refOf(request), ...request }),
    });
  };

  return { pending: pending?.action ?? null, isDelayed: pending !== null && pending.failures > 0, act };
}
