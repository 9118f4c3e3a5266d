import { usePathname } from 'next/navigation';
import { createContext, startTransition, use, useCallback, useEffect, useState, type ReactNode } from 'react';
import { currentUser, ensureSession, followOtherTabs, followRefusals } from '@/lib/client/session';
import { useWake } from '@/lib/client/use-wake';
import { RESET_PATH, SIGN_IN_PATH } from '@/lib/protocol/links';
import type { User } from '@/lib/protocol/resources';
import { useSite } from '../ui/use-site';

interface SessionState {
  /** Null for the moment that a first visit takes to become a guest, and on the way in to an account. */
  user: User | null;
  setUser: (user: User) => void;
  /** As of the last full load. It only decides what is offered: the server asks again for each act. */
  isModerator: boolean;
}

const SessionContext = createContext<SessionState>({
  user: null,
  setUser: () => undefined,
  isModerator: false,
});

export function SessionProvider({
  initial,
  isModerator,
  isCopy,
  children,
}: {
  initial: User | null;
  isModerator: boolean;
  /** It was rendered for nobody, so `initial` does not say who is signed in. */
  isCopy: boolean;
  children: ReactNode;
}): ReactNode {
  const [latest, setUser] = useState(initial);
  const user = latest ?? initial;
  // No guest is made on these pages: its cookie could arrive after the sign-in and replace the account's.
  const pathname = usePathname();
  const isForMembers = useSite().access === 'members';
  const isStranger = isForMembers && user === null && !isCopy;
  const isSigningIn = isStranger || pathname === SIGN_IN_PATH || pathname.startsWith(RESET_PATH);
  const signIn = useCallback(() => {
    if (isSigningIn) return;
    const finding = isForMembers ? currentUser().catch(() => null) : ensureSession();
    void finding.then((found) => found && startTransition(() => setUser(found)));
  }, [isSigningIn, isForMembers]);
  useEffect(signIn, [signIn]);
  useWake(() => (user ? undefined : signIn()));
  useEffect(() => followOtherTabs(), []);
  const isKnown = user !== null;
  useEffect(() => (isKnown ? followRefusals() : undefined), [isKnown]);
  return <SessionContext value={{ user, setUser, isModerator }}>{children}</SessionContext>;
}

export function useSession(): SessionState {
  return use(SessionContext);
}
