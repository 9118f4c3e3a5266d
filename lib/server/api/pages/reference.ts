import fs from 'node:fs/promises';
import { NO_STORE } from '../http/respond';
import { projectPath } from '../../platform/base/project-root';

const ASSETS = new Map([
  ['swagger-ui.css', 'text/css'],
  ['swagger-ui-bundle.js', 'text/javascript'],
]);

/**
 * With no `validatorUrl`, Swagger UI would call its makers' site. Its highlighting is too faint, and its `DeepLink` is a
 * link inside a button, which a screen reader cannot reach. Trials go without cookies, so that they cannot act as the
 * browser's own user. Groups start folded: with 150 rows open it draws only those in view, which no search can find.
 */
const page = (nonce: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>API reference · Parlor</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/reference/swagger-ui.css">
<link rel="stylesheet" href="/swagger-skin.css">
<main id="reference"></main>
<script nonce="${nonce}" src="/reference/swagger-ui-bundle.js"></script>
<script nonce="${nonce}">
  SwaggerUIBundle({ url: '/api/v1/openapi.json', dom_id: '#reference', validatorUrl: null, tryItOutEnabled: true, deepLinking: true,
    requestInterceptor: (request) => (request.loadSpec ? request : { ...request, credentials: 'omit' }),
    docExpansion: 'none', syntaxHighlight: false, plugins: [() => ({ components: { DeepLink: ({ text }) => text } })] });
</script>
</html>`;

/** The try-it page for the OpenAPI document, or one of its files. All of it comes from this server. */
export async function referenceFile(name: string | undefined, nonce: string): Promise<Response | null> {
  if (name === undefined)
    return new Response(page(nonce), { headers: { ...NO_STORE, 'content-type': 'text/html' } });
  const type = ASSETS.get(name);
  if (type === undefined) return null;
  const bytes = await fs.readFile(projectPath('dist', 'reference', name));
  return new Response(bytes, { headers: { 'content-type': type, 'cache-control': 'max-age=3600' } });
}
