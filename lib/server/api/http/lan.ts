import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

export const ALL_INTERFACES = '0.0.0.0';

export function isEverywhere(host: string): boolean {
  return host === ALL_INTERFACES || host === '::';
}

export function localAddress(host: string, port: number): string {
  const local = isEverywhere(host) ? '127.0.0.1' : host;
  return `http://${isIPv6(local) ? `[${local}]` : local}:${port}`;
}

function isVirtual(adapter: string): boolean {
  return /^(docker|br-|v[ei]|vm|vbox|u?tun|tailscale|wg)/i.test(adapter);
}

/** Where other devices reach this server. A phone seldom sees a container's bridge or a tunnel, so those come last. */
export function lanUrls(host: string, port: number, adapters: NodeJS.Dict<NetworkInterfaceInfo[]>): URL[] {
  if (!isEverywhere(host)) return [];
  return Object.keys(adapters)
    .sort((a, b) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .flatMap((name) => adapters[name] ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => new URL(`http://${address}:${port}`));
}
