import { callLine } from '../../lib/server/node/operator/call-line';

/** `parlor promote` or `demote` on a running server, without the cost of a process. */
export async function setRole(dataDir: string, command: 'promote' | 'demote', name: string) {
  const report = await callLine(dataDir, { command, subject: name });
  if (!report?.ok) throw new Error(`${command}: ${report?.text}`);
}
