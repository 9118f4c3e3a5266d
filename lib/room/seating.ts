export interface Sitter {
  id: string;
  ready: boolean;
  kind?: string;
  /** The built-in opponent is always ready, and does not stay in a room alone. */
  ai?: true;
}

/** Who sits in a room. A room always has an owner: with nobody left it is deleted. */
export interface Seating<T extends Sitter> {
  owner: T;
  visitor: T | null;
}

export type Role = 'owner' | 'visitor';

export function roleOf({ owner, visitor }: Seating<Sitter>, userId: string): Role | null {
  if (owner.id === userId) return 'owner';
  return visitor?.id === userId ? 'visitor' : null;
}

/**
 * Null when both seats are taken by others. Sitting down again changes nothing. A person meets a bot only by choosing
 * to, so one who was ready for anyone has to say so again.
 */
export function sitDown<T extends Sitter>(seating: Seating<T>, sitter: T): Seating<T> | null {
  if (roleOf(seating, sitter.id)) return seating;
  if (seating.visitor) return null;
  const seated = { owner: seating.owner, visitor: sitter };
  return sitter.kind === 'bot' && seating.owner.kind !== 'bot' ? setReady(seated, 'owner', false) : seated;
}

/** Whoever stays owns the room, and is not ready until they say so again. Null when nobody stays. */
export function standUp<T extends Sitter>(seating: Seating<T>, role: Role): Seating<T> | null {
  const staying = role === 'owner' ? seating.visitor : seating.owner;
  return staying && !staying.ai ? { owner: { ...staying, ready: false }, visitor: null } : null;
}

export function setReady<T extends Sitter>(seating: Seating<T>, role: Role, ready: boolean): Seating<T> {
  const sitter = seating[role];
  return !sitter || sitter.ai || sitter.ready === ready
    ? seating
    : { ...seating, [role]: { ...sitter, ready } };
}

export function clearReadiness<T extends Sitter>(seating: Seating<T>): Seating<T> {
  return setReady(setReady(seating, 'owner', false), 'visitor', false);
}

export function bothReady<T extends Sitter>(seating: Seating<T>): seating is { owner: T; visitor: T } {
  return seating.owner.ready && seating.visitor?.ready === true;
}
