import { renderUnicodeCompact } from 'uqr';
import type { Access } from '../../../protocol/user';
import { isEverywhere, localAddress } from '../../api/http/lan';

interface Started {
  host: string;
  port: number;
  appUrl: URL | undefined;
  lanUrls: URL[];
  hasModerator: boolean;
  access: Access;
}

function lanLines([first, ...others]: URL[]): string[] {
  if (!first) return ['This machine is on no local network, so no other device can reach it.'];
  const addresses = [first, ...others].map(({ origin }) => origin).join(' or ');
  return [`On your network: ${addresses}`, renderUnicodeCompact(first.origin, { border: 2 })];
}

/** What a start prints once the site can take a move. */
export function banner(
  { host, port, appUrl, lanUrls, access, hasModerator }: Started,
  byNpmStart: boolean,
): string {
  const lines = [`Parlor is ready at ${localAddress(host, port)}`];

  if (appUrl) lines.push(`Players reach it at ${appUrl.origin}`);
  else if (isEverywhere(host)) lines.push(...lanLines(lanUrls));
  else lines.push(`To let a phone on your network join: ${byNpmStart ? 'npm start --' : 'npx parlor'} --lan`);
  if (access === 'members')
    lines.push('Only members can come in. For a link to register with, run: npx parlor invite');
  if (!hasModerator) lines.push('The site has no moderator. Register, and then run: npx parlor promote NAME');
  return lines.join('\n');
}
