import { spawnSync } from 'node:child_process';

/**
 * Runs a shell command, and shows its output only if it fails, which ends this process too.
 *
 * @param {string} command
 * @param {Record<string, string>} [environment]
 * @returns {void}
 */
export function runQuietly(command, environment = {}) {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: { ...process.env, ...environment },
  });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\n"${command}" failed.`);
  process.exit(1);
}
