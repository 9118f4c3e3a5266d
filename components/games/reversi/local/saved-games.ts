import { useSyncExternalStore } from 'react';
import { keep, recall } from '@/lib/client/storage';
import { firstLevel } from '@/lib/games/ladder';
import { levelAt, localGameFrom, type LocalGame } from '@/lib/games/reversi/local-game';

const KEY = 'localGames';

export const MODES = ['pair', 'computer'] as const;
export type Mode = (typeof MODES)[number];

/** Each way to play has a game of its own, so that switching loses neither. */
export type SavedGames = { mode: Mode } & Record<Mode, LocalGame>;

export const FRESH: SavedGames = {
  mode: 'pair',
  pair: { size: 8, moves: '' },
  computer: { size: 8, moves: '', computer: { seat: 1, level: levelAt(firstLevel('reversi')) } },
};

/** Where the browser refuses storage, the games live only here. */
let saved: SavedGames | undefined;
const listeners = new Set<() => void>();

function read(): SavedGames {
  const stored = (recall('localStorage', KEY) ?? {}) as Partial<Record<keyof SavedGames, unknown>>;
  return {
    mode: MODES.find((mode) => mode === stored.mode) ?? FRESH.mode,
    pair: localGameFrom(stored.pair) ?? FRESH.pair,
    computer: localGameFrom(stored.computer) ?? FRESH.computer,
  };
}

function current(): SavedGames {
  return (saved ??= read());
}

/** Follows other tabs too, so that none writes an older game over theirs. */
function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  function reread(): void {
    saved = undefined;
    onChange();
  }
  addEventListener('storage', ({ key }) => key === KEY && reread(), listening);
  addEventListener('pageshow', ({ persisted }) => persisted && reread(), listening);
  listeners.add(onChange);
  return (): void => {
    listening.abort();
    listeners.delete(onChange);
    saved = undefined;
  };
}

export function save(change: Partial<SavedGames>): void {
  saved = { ...current(), ...change };
  keep('localStorage', KEY, saved);
  for (const listener of listeners) listener();
}

/** Null on the server, which knows nothing of them. */
export function useSavedGames(): SavedGames | null {
  return useSyncExternalStore(subscribe, current, () => null);
}
