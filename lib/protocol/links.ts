export const SIGN_IN_PATH = '/sign-in';
export const REGISTER_PATH = '/register';
export const SETTINGS_PATH = '/settings';

export function matchPath(matchId: string): string {
  return `/matches/${matchId}`;
}

export function playerPath(name: string): string {
  return `/players/${encodeURIComponent(name)}`;
}

export function leaderboardPath(game: string): string {
  return `/leaderboards/${game}`;
}

export function resetPath(token: string): string {
  return `/reset/${token}`;
}

export function roomPath(roomId: string): string {
  return `/rooms/${roomId}`;
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
}

/** A loopback address would send a friend to their own machine, so the one on the local network comes first. */
export function invitationTo(roomId: string, site: URL, lanUrl: URL | undefined): string {
  return new URL(roomPath(roomId), isLoopback(site) ? (lanUrl ?? site) : site).href;
}

export function rulesPath(game: string): string {
  return `/rules/${game}`;
}
