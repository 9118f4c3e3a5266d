import { generateKeyPairSync } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import Provider from 'oidc-provider';
import { listen } from '../../lib/server/api/http/listen';
import { findChromium } from '../../scripts/find-chromium';
import { selfSigned } from './certificate';

const HOST = 'accounts.google.com';
const KEYS = { GOOGLE_ID: 'the-app', GOOGLE_SECRET: 'the-secret-of-the-app' };
const FORM = `<!doctype html><form method="post"><input name="account">
  <button>Allow</button><button name="cancel">Cancel</button></form>`;

/** Everyone there claims this address, and nobody has proved it. */
export const CLAIMED_ADDRESS = 'claimed@example.org';

function providerFor(site: string) {
  const key = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' });
  const callback = `${site}/api/auth/callback/google`;
  return new Provider(`https://${HOST}`, {
    clients: [{ client_id: KEYS.GOOGLE_ID, client_secret: KEYS.GOOGLE_SECRET, redirect_uris: [callback] }],
    jwks: { keys: [key] },
    cookies: { keys: ['of the provider'] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    // Google puts the claims in the ID token. This one adds an address unasked.
    conformIdTokenClaims: false,
    claims: { openid: ['sub', 'email', 'email_verified'], profile: ['name'] },
    findAccount: (_: unknown, sub: string) => ({
      accountId: sub,
      claims: () => ({ sub, name: 'A Real Name', email: CLAIMED_ADDRESS, email_verified: false }),
    }),
  });
}

/**
 * A certified OpenID provider under Google's name, on loopback. A server with its `settings`, and its browser, reach it in
 * Google's place and can reach no other host.
 */
export async function startGoogle(folder: string, site: string) {
  const provider = providerFor(site);
  const scopes: string[] = [];

  async function ask(request: IncomingMessage, response: ServerResponse) {
    if (request.method === 'GET') return void response.setHeader('content-type', 'text/html').end(FORM);
    const form = new URLSearchParams(await text(request));
    if (form.has('cancel'))
      return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const accountId = form.get('account');
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    scopes.push(params.scope);
    return provider.interactionFinished(request, response, {
      login: { accountId },
      consent: { grantId: await grant.save() },
    });
  }

  const { cert, key, certFile } = selfSigned(folder, HOST);
  const serve = provider.callback();
  const server = createServer({ cert, key }, (request, response) =>
    request.url!.startsWith('/interaction/') ? void ask(request, response) : serve(request, response),
  );
  const port = await listen(server, '127.0.0.1', 0);
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1:${port}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

  return {
    /** What each sign-in asked for. */
    scopes,
    settings: {
      ...KEYS,
      GOOGLE_PORT: String(port),
      NODE_EXTRA_CA_CERTS: certFile,
      NODE_OPTIONS: `--import=${new URL('google-on-loopback.mjs', import.meta.url).href}`,
    },
    /** As when its owner makes a new one there. */
    async setSecret(secret = KEYS.GOOGLE_SECRET) {
      (await provider.Client.find(KEYS.GOOGLE_ID)).clientSecret = secret;
    },
    newPage: () => browser.newPage({ baseURL: site, ignoreHTTPSErrors: true, serviceWorkers: 'block' }),
    async stop() {
      await browser.close();
      server.close().closeAllConnections();
    },
  };
}
