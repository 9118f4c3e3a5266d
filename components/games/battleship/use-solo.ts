import { useState } from 'react';
import { api, type Reply } from '@/lib/client/api';
import { playSound } from '@/lib/client/sound';
import { usePoll } from '@/lib/client/use-poll';
import type { Solo } from '@/lib/games/battleship/hunt';
import { MINUTE_MS } from '@/lib/match/durations';
import { useSession } from '../../session/session';
import { useCommand } from '../../session/use-command';
import { SOUNDS } from './sounds';

const UNSTARTED: Solo = { shots: [], wrecks: [], isOver: false, best: null };

type SoloReply = Reply<{ solo: Solo }>;

interface SoloGame {
  solo: Solo;
  /** The cell of a shot that the server has not answered yet. */
  aimedAt: string | undefined;
  isBusy: boolean;
  fire: (cell: string) => Promise<void>;
  restart: () => Promise<void>;
}

/** A newcomer's game is only made with their first shot, so that a visit stores nothing. */
async function shoot(cell: string): Promise<SoloReply> {
  const send = (): Promise<SoloReply> => api('POST /solo/battleship/shots', { cell });
  const reply = await send();
  return !reply.ok && reply.problem?.code === 'solo-not-found'
    ? api('POST /solo/battleship').then(send)
    : reply;
}

export function useSolo(initial: Solo | null): SoloGame {
  const { run, isBusy } = useCommand();
  const [solo, setSolo] = useState(initial ?? UNSTARTED);
  const [aimedAt, setAimedAt] = useState<string>();
  const show = (reply: SoloReply): void => {
    if (reply.ok) setSolo(reply.value.solo);
  };

  // Fetch the game again: the Back button restores the page's first state, and another tab may have played on.
  async function look(): Promise<void> {
    const reply = await api('GET /solo/battleship');
    if (reply.ok) setSolo((shown) => (shown === solo ? reply.value.solo : shown));
  }
  usePoll(useSession().user?.id ?? null, MINUTE_MS, look);

  async function fire(cell: string): Promise<void> {
    setAimedAt(cell);
    const reply = await run(() => shoot(cell));
    const shot = reply.ok ? reply.value.solo.shots.at(-1) : undefined;
    if (shot) playSound(SOUNDS[shot.result]);
    // A refusal means that another tab has played on, and a lost reply may hide a shot that landed.
    show(reply.ok ? reply : await api('GET /solo/battleship'));
    setAimedAt(undefined);
  }

  return {
    solo,
    aimedAt,
    isBusy,
    fire,
    restart: () => run(() => api('POST /solo/battleship')).then(show),
  };
}
