import fs from 'node:fs';
import path from 'node:path';

const LIST = 'app/generated/route-files.ts';

/** Every folder that may get a route. */
export function routeFolders(): string[] {
  const entries = fs.readdirSync('app', { recursive: true, withFileTypes: true });
  return [...new Set(entries.map(({ parentPath }) => path.resolve(parentPath)))];
}

/** Writes the module that imports every `route.ts`, from which the server's router is filled. */
export function listRouteFiles(): void {
  const folders = fs
    .readdirSync('app', { recursive: true, encoding: 'utf8' })
    .filter((file) => path.basename(file) === 'route.ts')
    .map((file) => `/${path.dirname(file).replaceAll(path.sep, '/')}`)
    .sort();
  const text = [
    "import type { RouteFiles } from '@/lib/server/api/http/router';",
    ...folders.map((folder, index) => `import * as route${index} from '..${folder}/route';`),
    'export const ROUTE_FILES: RouteFiles = {',
    ...folders.map((folder, index) => `  '${folder}': route${index},`),
    '};\n',
  ].join('\n');
  // Each write would set off the watchers of `npm run dev`.
  if (fs.existsSync(LIST) && fs.readFileSync(LIST, 'utf8') === text) return;
  fs.mkdirSync(path.dirname(LIST), { recursive: true });
  fs.writeFileSync(LIST, text);
}
