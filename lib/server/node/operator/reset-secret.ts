import { requireData } from '../../platform/config/data-folder';
import { loadSettings } from '../../platform/config/settings';
import { withEngine } from '../../platform/storage/database';
import { migrate } from '../../platform/storage/migrate';
import { inSession } from '../../platform/storage/session';
import { replaceSecret } from '../../platform/storage/secret';

/** Returns what to print. */
export async function resetSecret(): Promise<string> {
  const config = loadSettings();
  requireData(config);
  await withEngine(config, async ({ pool }) => {
    await migrate(pool, console.error);
    await inSession(pool, (session) => replaceSecret(session, config));
  });
  const secret = config.authSecret === undefined ? 'a newly generated one' : 'AUTH_SECRET';
  return `From its next start, the site’s secret is ${secret}. Browsers that signed in under another are signed out.`;
}
