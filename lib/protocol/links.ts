import type { LOGO_SIDES } from './limits';

export const SIGN_IN_PATH = '/sign-in';
export const REGISTER_PATH = '/register';
export const RESET_PATH = '/reset';
export const LEADERBOARDS_PATH = '/leaderboards';
export const MODERATION_PATH = '/moderation';
export const LEARN_PATH = '/learn';
export const LOCAL_PLAY_PATH = '/reversi/local';
export const INVITATIONS_PATH = `${MODERATION_PATH}/invitations`;
export const FACE_PATH = `${MODERATION_PATH}/site`;
const JOIN_PATH = '/join';
export const PUZZLES_PATH = '/puzzles';
export const SIGN_UPS_PATH = '/moderation/players';
export const LOG_PATH = '/moderation/log';
export const SETTINGS_PATH = '/settings';
export const TOURNAMENTS_PATH = '/tournaments';

export function tournamentPath(tournamentId: string): string {
  return `${TOURNAMENTS_PATH}/${tournamentId}`;
}

export function matchPath(matchId: string, step = 0): string {
  return withQuery(`/matches/${matchId}`, { step: step === 0 ? undefined : String(step) });
}

/** The step that a replay's address names, or the nearest that the match has. */
export function stepIn(query: unknown, last: number): number {
  return Math.max(0, Math.min(last, Math.trunc(Number(query)) || 0));
}

export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function versusPath(name: string, opponent: string): string {
  return `${playerPath(name)}/versus/${encodeURIComponent(opponent)}`;
}

export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}

/** A page on the way in to an account, which leads on to `next`. Slashes stay as they are, so that a mail's link reads well. */
export function entryPath(page: string, next = '/', userId?: string): string {
  return withQuery(page, {
    user: userId,
    next: next === '/' || isEntryPath(next) ? undefined : next,
  }).replaceAll('%2F', '/');
}

/** With `userId`, it lets only that user pass without signing in. */
export function signInPath(next?: string, userId?: string): string {
  return entryPath(SIGN_IN_PATH, next, userId);
}

export function isEntryPath(path: string): boolean {
  return [SIGN_IN_PATH, REGISTER_PATH, RESET_PATH, JOIN_PATH].some((page) => path.startsWith(page));
}

export function leaderboardPath(game: string, query: Record<string, string | undefined>): string {
  return withQuery(`${LEADERBOARDS_PATH}/${game}`, query);
}

export function resetPath(token: string): string {
  return `${RESET_PATH}/${token}`;
}

export function historyPath(userId: string): string {
  return `${SIGN_UPS_PATH}/${userId}`;
}

export function fairPlayPath(userId: string): string {
  return `${historyPath(userId)}/fair-play`;
}

export function roomPath(roomId: string): string {
  return `/rooms/${roomId}`;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** A loopback address would send a friend to their own machine, so the one on the local network comes first. */
export function addressToShare(site: URL, lanUrl: URL | undefined): URL {
  return isLoopback(site) ? (lanUrl ?? site) : site;
}

export function invitationTo(roomId: string, site: URL, lanUrl: URL | undefined): string {
  return new URL(roomPath(roomId), addressToShare(site, lanUrl)).href;
}

export function joinPath(code: string): string {
  return `${JOIN_PATH}/${code}`;
}

/** For a list of invitations, which pastes into a spreadsheet as two columns. */
export function invitationLine({ name, link }: { name: string | null; link: string }): string {
  return name === null ? link : `${name}\t${link}`;
}

export function logoPath(logo: string, size: keyof typeof LOGO_SIDES): string {
  return `/logo/${logo}/${size}.png`;
}

/** An icon of the installed app: the site's logo, or else Parlor's. */
export function iconPath(logo: string | null, size: 192 | 512 | 'maskable'): string {
  return logo === null ? `/icons/${size}.png` : logoPath(logo, size);
}

export function rulesPath(game: string): string {
  return `/rules/${game}`;
}

export function thumbnailPath(game: string): string {
  return `/art/${game}.jpg`;
}

export const CARD_SIZE = { width: 1200, height: 630 };

/** The picture on a link's preview card: a game's, or else the whole site's. */
export function cardPath(game = 'site'): string {
  return `/cards/${game}.jpg`;
}
