export const CLASSIC_ROOTS = { rps: '/api/games', battleship: '/_ah/api/battleship/v1', solo: '/battleship' };

/** Matches the root of a classic API at the start of a target. Their clients are used to any letter case. */
export const CLASSIC_ROOT = new RegExp(`^(${Object.values(CLASSIC_ROOTS).join('|')})(?=[/?]|$)`, 'i');
