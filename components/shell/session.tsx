import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { ensureSession } from '@/lib/client/session';
import type { User } from '@/lib/protocol/resources';

interface Session {
  /** Null for the moment that a first visit takes to become a guest. */
  user: User | null;
  setUser: (user: User) => void;
}

const SessionContext = createContext<Session>({ user: null, setUser: () => undefined });

export function SessionProvider({
  initial,
  children,
}: {
  initial: User | null;
  children: ReactNode;
}): ReactNode {
  const [user, setUser] = useState(initial);
  useEffect(() => {
    void ensureSession().then((found) => found && setUser(found));
  }, []);
  return <SessionContext value={{ user, setUser }}>{children}</SessionContext>;
}

export function useSession(): Session {
  return use(SessionContext);
}
