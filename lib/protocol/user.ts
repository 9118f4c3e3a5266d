export const USER_KINDS = ['guest', 'member', 'bot', 'computer', 'classic', 'deleted'] as const;
export type UserKind = (typeof USER_KINDS)[number];

/** The kinds that have an account. Each has its own leaderboards. */
export const REGISTERED_KINDS = ['member', 'bot'] as const;

export function isRegistered({ kind }: { kind: UserKind }): boolean {
  return kind === 'member' || kind === 'bot';
}

export const ACCESSES = ['open', 'members'] as const;
export type Access = (typeof ACCESSES)[number];

/** A members' site has no guests. Those from when it was open are strangers, until they register. */
export function isLetIn(user: { kind: UserKind }, access: Access): boolean {
  return access === 'open' || isRegistered(user);
}

/** Whether the name leads to a profile. */
export function hasProfile(user: { kind: UserKind }): boolean {
  return user.kind === 'guest' || isRegistered(user);
}

/** A mute hides someone's chat. A block also keeps them from challenging you, being paired with you or joining you. */
export const BLOCK_KINDS = ['mute', 'block'] as const;

/** Whom a tournament is for. A person who joins one for both has chosen to meet bots. */
export const ADMISSIONS = ['people', 'bots', 'both'] as const;
export type Admission = (typeof ADMISSIONS)[number];

export function isAdmitted({ kind }: { kind: UserKind }, admits: Admission): boolean {
  return admits === 'both' || (kind === 'bot') === (admits === 'bots');
}

export type NameOf = (user: { kind: UserKind; name: string }) => string;

/** Nobody chose the names of the built-in opponent and of a deleted player, so they are shown in the reader's language. */
export function namerOf(t: (key: `player.unnamed.${'computer' | 'deleted'}`) => string): NameOf {
  return ({ kind, name }) => (kind === 'computer' || kind === 'deleted' ? t(`player.unnamed.${kind}`) : name);
}
