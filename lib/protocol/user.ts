export const USER_KINDS = ['guest', 'member', 'bot', 'computer', 'classic', 'deleted'] as const;
export type UserKind = (typeof USER_KINDS)[number];

/** The kinds that have an account. Each has its own leaderboards. */
export const REGISTERED_KINDS = ['member', 'bot'] as const;

export function isRegistered({ kind }: { kind: UserKind }): boolean {
  return kind === 'member' || kind === 'bot';
}

/** Whether the name leads to a profile. */
export function hasProfile(user: { kind: UserKind }): boolean {
  return user.kind === 'guest' || isRegistered(user);
}

/** A mute hides someone's chat. A block also keeps them from challenging you, being paired with you or joining you. */
export const BLOCK_KINDS = ['mute', 'block'] as const;
