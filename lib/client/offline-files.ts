/** The files cached for offline use. None holds a user's data, so they can stay after signing out. */
export const OFFLINE = { cache: 'offline', page: '/offline', icon: '/icon.svg' };
