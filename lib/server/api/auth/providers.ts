import type { NextAuthOptions } from 'next-auth';
import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import { PROVIDERS, type Provider } from '../../../protocol/accounts';
import type { Config } from '../../platform/config/config';

export function offeredProviders(oauth: Config['oauth']): Provider[] {
  return PROVIDERS.filter((provider) => oauth[provider]);
}

/** OAuth's own codes, and the network's. The rest of a message can hold a sign-in's secrets, or a caller's text. */
const REASON =
  /\b(access_denied|invalid_(client|grant|request|scope)|unauthorized_client|incorrect_client_credentials|redirect_uri_mismatch|E(NOTFOUND|AI_AGAIN|CONNREFUSED|CONNRESET)|timed out)\b/;

/** Why a sign-in through another site failed, from what next-auth logs. */
export function failureReason(logged: Error | { error: Error }): string | undefined {
  return REASON.exec(String(logged instanceof Error ? logged : logged.error))?.[0];
}

/** Parlor asks each site for the least that says who the user is, and keeps only their id. */
export function oauthProviders({ github, google }: Config['oauth']): NextAuthOptions['providers'] {
  const providers: NextAuthOptions['providers'] = [];
  if (github) {
    const { url, ...keys } = github;
    const oauth = new URL('/login/oauth', url).href;
    const api = new URL(url).host === 'github.com' ? 'https://api.github.com' : new URL('/api/v3', url).href;
    providers.push({
      ...GitHub(keys),
      issuer: oauth,
      authorization: { url: `${oauth}/authorize`, params: { scope: '' } },
      token: `${oauth}/access_token`,
      userinfo: `${api}/user`,
    });
  }
  if (google) providers.push(Google({ ...google, authorization: { params: { scope: 'openid profile' } } }));
  return providers;
}
