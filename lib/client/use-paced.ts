import { useEffect, useState } from 'react';
import { PACE_MS } from '../protocol/limits';
import type { MatchSnapshot } from './room-feed';

/** The latest snapshot to show. A match's start and the viewer's own actions show at once, and others once released. */
export function dueSnapshot(
  trail: readonly MatchSnapshot[],
  released: { id: string; seq: number } | null,
): MatchSnapshot | undefined {
  return trail.findLast(({ match }, index) => {
    const before = trail[index - 1]?.match;
    return before?.n !== match.n || (released?.id === match.id && match.seq <= released.seq);
  });
}

/** The built-in opponent answers in milliseconds. This shows its steps a beat apart, so that each can be seen. */
export function usePaced(trail: readonly MatchSnapshot[], isPaced: boolean): MatchSnapshot | undefined {
  const [released, setReleased] = useState<{ id: string; seq: number } | null>(null);
  const shown = isPaced ? dueSnapshot(trail, released) : trail.at(-1);
  const { id, seq } = trail.find(({ match }) => shown && match.seq > shown.match.seq)?.match ?? {};

  useEffect(() => {
    if (id === undefined || seq === undefined) return undefined;
    const timer = setTimeout(() => setReleased({ id, seq }), PACE_MS);
    return (): void => clearTimeout(timer);
  }, [id, seq]);

  return shown;
}
