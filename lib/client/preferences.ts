import { useSyncExternalStore } from 'react';

import type { Pace } from '../room/pace';
import { keep, recall } from './storage';

/** When a cell takes two taps. */
export const CONFIRM_RULES = ['small', 'always', 'never'] as const;

/** These belong to a device and not to a user: a phone and a desktop want different ones. */
interface Preferences {
  sound: boolean;
  confirm: (typeof CONFIRM_RULES)[number];
  letterKeys: boolean;
  /** Whether Reversi's legal moves have dots. */
  dots: boolean;
  /** Quick play's clock. */
  pace: Pace;
  /** Whether quick play goes on looking behind the pages. It only tells every tab to read the ticket. */
  isLooking: boolean;
}

const DEFAULTS: Preferences = {
  sound: true,
  confirm: 'small',
  letterKeys: true,
  dots: true,
  pace: 'fast',
  isLooking: false,
};

export function readPreference<Name extends keyof Preferences>(name: Name): Preferences[Name] {
  return (recall('localStorage', name) as Preferences[Name] | null) ?? DEFAULTS[name];
}

export function writePreference<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  keep('localStorage', name, value);
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}

function watchStorage(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

/** The server cannot know a device's choice, and renders the `guess`. */
export function usePreference<Name extends keyof Preferences>(
  name: Name,
  guess = DEFAULTS[name],
): [Preferences[Name], (value: Preferences[Name]) => void] {
  const value = useSyncExternalStore(
    watchStorage,
    () => readPreference(name),
    () => guess,
  );
  return [value, (next): void => writePreference(name, next)];
}
