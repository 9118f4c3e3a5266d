import { callLine } from '../../lib/server/node/operator/call-line';

/** `parlor promote`, `demote` or `ban` on a running server, without the cost of a process. */
export async function setRole(dataDir: string, command: 'promote' | 'demote' | 'ban', name: string) {
  const report = await callLine(dataDir, { command, subject: name });
  if (!report?.ok) throw new Error(`${command}: ${report?.text}`);
}

/** `parlor invite` on a running server. Gives the link. */
export async function invite(dataDir: string, terms: object = {}) {
  const report = await callLine(dataDir, { command: 'invite', terms });
  if (!report?.ok) throw new Error(`invite: ${report?.text}`);
  return report.text;
}
