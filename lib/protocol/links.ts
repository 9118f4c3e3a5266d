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
