import type { NextAuthOptions } from 'next-auth';
import GitHub from 'next-auth/providers/github';
import Google from 'next-auth/providers/google';
import { PROVIDERS, type Provider } from '../../../protocol/accounts';
import type { Config } from '../../platform/config/config';

export function offeredProviders(oauth: Config['oauth']): Provider[] {
  return PROVIDERS.filter((provider) => oauth[provider]);
}

/** Parlor asks each site who the user is, and for nothing else: no address, no name. */
export function oauthProviders({ github, google }: Config['oauth']): NextAuthOptions['providers'] {
  const providers: NextAuthOptions['providers'] = [];
  if (github) {
    const { url, ...keys } = github;
    const oauth = new URL('/login/oauth', url).href;
    const api = url.host === 'github.com' ? 'https://api.github.com' : new URL('/api/v3', url).href;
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
