export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_FILE_BYTES = 8 * 1024 * 1024;
/** The largest file holds 123,000 whole games as WTHOR. This bounds the reply to a file of games a move or two long. */
export const MAX_IMPORTED_GAMES = 125_000;
export const MAX_URL_BYTES = 8 * 1024;
export const MAX_HEADER_BYTES = 16 * 1024;

/** The time allowed for a whole request to arrive. The largest file takes this long at 2.3 Mbit/s. */
export const REQUEST_MS = 30_000;

/** A client that takes nothing of its reply for this long is dropped. */
export const STALLED_READER_MS = 32_000;

/** How deep JSON's arrays and objects may nest. The deepest request, a fleet sent over the socket, has five levels. */
export const MAX_NESTING = 32;

/** Pusher's limit on one event, which the built-in gateway keeps too. */
export const MAX_EVENT_BYTES = 10 * 1024;

export const MAX_NAME_LENGTH = 32;
export const MAX_CLOCK_SECONDS = 24 * 60 * 60;
export const MAX_INCREMENT_SECONDS = 10 * 60;
export const PAGE_SIZE = 30;
export const LONG_POLL_MS = 25_000;
export const MAX_WAITING_POLLS = 1000;
export const MAX_OPEN_ROOMS = 500;
/** How many of one player’s running games the home page lists. */
export const MOST_RUNNING_LISTED = 200;
export const MAX_DAYS_PER_MOVE = 14;
export const MAX_SECONDS_PER_MOVE = 10 * 60;
export const MAX_CHAT_LENGTH = 300;

export const REPLAY_PAGE_SIZE = 100;

/** How many different registered opponents a player must have met to be on a leaderboard. */
export const RIVALS_TO_RANK = 5;

/** Guests cost nothing to make and beat, so an account keeps only so many of the points that it won as one. */
export const MOST_GUEST_POINTS = 50;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;
export const MAX_TOKENS = 100;
export const MAX_BOTS = 10;

/** For how long browsers show each step of the built-in opponent. Its player's clock waits meanwhile. */
export const PACE_MS = 600;

export const MAX_SITE_NAME_LENGTH = 60;
/** Of a welcome text, and of an announcement. */
export const MAX_SITE_TEXT_LENGTH = 500;
export const MIN_LOGO_SIDE = 64;
export const MAX_LOGO_MEGAPIXELS = 25;
/** The pictures that are made of a logo, with their sides in pixels. */
export const LOGO_SIDES = { 96: 96, 192: 192, 512: 512, apple: 180, maskable: 512 } as const;

export const DEFAULT_INVITATION_DAYS = 14;
export const MAX_INVITATION_DAYS = 365;
export const MAX_INVITATION_USES = 1000;
export const MAX_INVITED_AT_ONCE = 500;
export const MAX_NAME_LIST_LENGTH = 50_000;
/** Of the name that says whom an invitation is for. */
export const MAX_LABEL_LENGTH = 80;

export const MAX_REPORTS_A_DAY = 20;
export const MAX_SILENCE_MINUTES = 365 * 24 * 60;
