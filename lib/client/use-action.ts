import { useEffect, useEffectEvent, useState } from 'react';
import { userChannel } from '../protocol/channels';
import type { Problem } from '../protocol/refusal';
import type { Match } from '../protocol/resources';
import { api, type Reply } from './api';
import { useChannel, useRealtime } from './use-realtime';

/** A socket can die silently. After this long with no answer the action goes again by REST, under the same `n`. */
const SOCKET_PATIENCE_MS = 1500;

interface Sent {
  matchId: string;
  n: number;
  action: object;
  bySocket: boolean;
}

interface Callbacks {
  onReply: (reply: Reply<{ match: Match }>) => void;
  onFailure: (problem: Problem | null) => void;
}

export interface Acting {
  /** The action to show as made while the server has not answered. It is gone again if refused. */
  pending: object | null;
  act: (action: object) => void;
}

function refOf({ matchId, n }: Pick<Sent, 'matchId' | 'n'>): string {
  return `${matchId}:${n}`;
}

export function useAction(match: Match, { onReply, onFailure }: Callbacks): Acting {
  const realtime = useRealtime();
  const [sent, setSent] = useState<Sent | null>(null);
  const userId = match.you === null ? null : match.players[match.you].id;
  const pending =
    sent?.matchId === match.id && sent.n === match.n && match.status === 'playing' ? sent : null;

  const rollBack = (problem: Problem | null): void => {
    setSent(null);
    onFailure(problem);
    // The board only offers legal actions, so a refusal means that it is behind.
    if (problem) void api('GET /matches/{id}', match.id).then(onReply);
  };

  useChannel(userId === null ? null : userChannel(userId), {
    refused: (refusal) => pending && refusal.ref === refOf(pending) && rollBack(refusal),
  });

  const settle = useEffectEvent((request: Sent, reply: Reply<{ match: Match }>) => {
    if (reply.ok) onReply(reply);
    else if (request === pending) rollBack(reply.problem);
  });
  useEffect(() => {
    if (!pending) return undefined;
    const { matchId, n, action, bySocket } = pending;
    const sendByRest = (): void =>
      void api('POST /matches/{id}/actions', matchId, { n, action }).then((reply) => settle(pending, reply));
    const timer = setTimeout(sendByRest, bySocket ? SOCKET_PATIENCE_MS : 0);
    return (): void => clearTimeout(timer);
  }, [pending]);

  const act = (action: object): void => {
    if (userId === null || match.n === null || pending) return;
    const request = { matchId: match.id, n: match.n, action };
    setSent({
      ...request,
      bySocket: realtime.command(userId, { command: 'act', ref: refOf(request), ...request }),
    });
  };

  return { pending: pending?.action ?? null, act };
}
