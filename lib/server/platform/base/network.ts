import ipaddr from 'ipaddr.js';

export const LOOPBACK = '127.0.0.1';

/** Whom limits count: an IPv4 address, or the /64 of an IPv6 one, since one household has all of that to pick from. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
