/** The manual and the examples are written for a site at this address. */
const USUAL_ADDRESS = 'http://127.0.0.1:3000';

/** A request names its own host, which could have characters that mean something in HTML or to a shell. */
export function addressIn(site: URL): string {
  return /^[\w.:/[\]-]+$/.test(site.origin) ? site.origin : USUAL_ADDRESS;
}

export function atSite(text: string, site: URL): string {
  return text.replaceAll(USUAL_ADDRESS, addressIn(site));
}
