/** The files cached for offline use. None holds a user's data, so on an open site they stay after signing out. */
export const OFFLINE = { cache: 'offline', page: '/offline', icon: '/icon.svg' };

/** The cache for the page of play on one device, with all its code. */
export const PLAY_CACHE = 'offline-play';

/** The files here are named by their content, so a cached one is never out of date. */
export const BUILT_FILES = '/_next/static/';
