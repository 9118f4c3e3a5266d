import { requireData } from '../../platform/config/data-folder';
import { loadSettings } from '../../platform/config/settings';
import { withEngine } from '../../platform/storage/database';
import { inSession, migrate } from '../../platform/storage/migrate';
import { replaceSecret } from '../../platform/storage/secret';

/** Returns what to print. */
export async function resetSecret(): Promise<string> {
  const config = loadSettings();
  requireData(config);
  await withEngine(config, async ({ pool }) => {
    await migrate(pool);
    await inSession(pool, (session) => replaceSecret(session, config));
  });
  const secret = config.authSecret === undefined ? 'a newly generated one' : 'AUTH_SECRET';
  return `From its next start, the site’s secret is ${secret}. Browsers that signed in under another are signed out.`;
}
