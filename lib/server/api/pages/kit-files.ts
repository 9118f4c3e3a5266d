/** The bot kit and the examples, each set to play on the site that it is fetched from. */
import { openAsBlob } from 'node:fs';
import fs from 'node:fs/promises';
import { projectPath } from '../../platform/base/project-root';
import { NO_STORE } from '../http/respond';
import { addressIn, atSite } from './own-address';

export async function kitFile(site: URL): Promise<Response> {
  const kit = await openAsBlob(projectPath('dist', 'parlor-bot.mjs'));
  const file = new Blob([`process.env.PARLOR_URL ||= '${addressIn(site)}';\n`, kit]);
  const headers = {
    ...NO_STORE,
    'content-type': 'text/javascript; charset=utf-8',
    'content-length': String(file.size),
    'content-disposition': 'attachment; filename="parlor-bot.mjs"',
  };
  return new Response(file, { headers });
}

/** As plain text, which a browser shows and curl saves. */
export async function exampleFile(name: string, site: URL): Promise<Response | null> {
  const entries = await fs.readdir(projectPath('examples'), { withFileTypes: true });
  if (!entries.some((entry) => entry.name === name && entry.isFile())) return null;
  const text = atSite(await fs.readFile(projectPath('examples', name), 'utf8'), site);
  return new Response(text, { headers: { ...NO_STORE, 'content-type': 'text/plain; charset=utf-8' } });
}
