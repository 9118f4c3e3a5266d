import { useState } from 'react';
import type { Reply } from '@/lib/client/api';
import { playSound } from '@/lib/client/sound';
import { usePoll } from '@/lib/client/use-poll';
import type { HuntView } from '@/lib/games/battleship/hunt';
import { MINUTE_MS } from '@/lib/match/durations';
import { useSession } from '../../session/session';
import { useCommand } from '../../session/use-command';
import { SOUNDS } from './sounds';

/** The requests for one kind of hidden fleet. */
export interface HuntRequests<Body, View extends HuntView> {
  read: () => Promise<Reply<Body>>;
  shoot: (cell: string) => Promise<Reply<Body>>;
  huntIn: (body: Body) => View;
}

export interface Hunting<View extends HuntView = HuntView> {
  hunt: View;
  /** The cell of a shot that the server has not answered yet. */
  aimedAt: string | undefined;
  isBusy: boolean;
  fire: (cell: string) => Promise<void>;
}

export function useHunt<Body, View extends HuntView>(
  initial: View,
  { read, shoot, huntIn }: HuntRequests<Body, View>,
): Hunting<View> & { change: (request: () => Promise<Reply<Body>>) => Promise<void> } {
  const { run, isBusy } = useCommand();
  const [hunt, setHunt] = useState(initial);
  const [aimedAt, setAimedAt] = useState<string>();
  const show = (reply: Reply<Body>): void => {
    if (reply.ok) setHunt(huntIn(reply.value));
  };

  // Fetch the game again: the Back button restores the page's first state, and another tab may have played on.
  async function look(): Promise<void> {
    const reply = await read();
    if (reply.ok) setHunt((shown) => (shown === hunt ? huntIn(reply.value) : shown));
  }
  usePoll(useSession().user?.id ?? null, MINUTE_MS, look);

  async function fire(cell: string): Promise<void> {
    setAimedAt(cell);
    const reply = await run(() => shoot(cell));
    const shot = reply.ok ? huntIn(reply.value).shots.at(-1) : undefined;
    if (shot) playSound(SOUNDS[shot.result]);
    // A refusal means that another tab has played on, and a lost reply may hide a shot that landed.
    show(reply.ok ? reply : await read());
    setAimedAt(undefined);
  }

  return { hunt, aimedAt, isBusy, fire, change: (request) => run(request).then(show) };
}
