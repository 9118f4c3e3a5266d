/** Any other scheme is not meant for Parlor: a proxy in front may ask for a password. */
export function bearerOf(headers: Headers): string | null {
  const match = /^bearer(?:\s+(\S.*)?)?$/i.exec(headers.get('authorization') ?? '');
  return match && (match[1] ?? '');
}
