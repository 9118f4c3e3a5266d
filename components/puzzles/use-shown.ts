import { useEffect, useEffectEvent, useState } from 'react';
import type { Reply } from '@/lib/client/api';
import { useCommand } from '../session/use-command';

/** What the server rendered a page with, and when. */
export interface Rendered<Body> {
  initial: Body;
  renderedAt: number;
}

/** They outlive their pages, because Back shows a page as it was first rendered. */
const rendersSeen = new Set<number>();

interface Shown<Body> {
  shown: Body;
  /** How many came before it on this page. */
  number: number;
  isBusy: boolean;
  show: (request: () => Promise<Reply<Body>>) => void;
}

/** The puzzle on a page. If the page has come back from the history, `refetch` gives the one that belongs there now. */
export function useShown<Body>(
  { initial, renderedAt }: Rendered<Body>,
  refetch: () => Promise<Reply<Body>>,
): Shown<Body> {
  const { run, isBusy } = useCommand();
  const [latest, setLatest] = useState({ shown: initial, number: 0 });
  function take(reply: Reply<Body>): void {
    if (reply.ok) setLatest(({ number }) => ({ shown: reply.value, number: number + 1 }));
  }

  const catchUp = useEffectEvent(() => void refetch().then(take));
  useEffect(() => {
    if (rendersSeen.has(renderedAt)) catchUp();
    rendersSeen.add(renderedAt);
  }, [renderedAt]);

  return { ...latest, isBusy, show: (request) => void run(request).then(take) };
}
