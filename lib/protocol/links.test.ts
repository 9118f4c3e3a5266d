import { expect, it } from 'vitest';
import { invitationTo, returnPath, signInPath } from './links';

it.each([
  ['http://localhost:3000', 'http://192.0.2.7:3000', 'http://192.0.2.7:3000/rooms/r'],
  ['http://127.0.0.1:3000', undefined, 'http://127.0.0.1:3000/rooms/r'],
  ['https://parlor.example.org', 'http://192.0.2.7:3000', 'https://parlor.example.org/rooms/r'],
])('invites from %s, on the network at %s', (site, lan, link) => {
  expect(invitationTo('r', new URL(site), lan ? new URL(lan) : undefined)).toBe(link);
});

it.each(['/', '/rooms/r', '/players/a%2Fb%20%E7%8E%8B?game=rps&cursor=1'])(
  'comes back from signing in to %s',
  (path) => {
    expect(returnPath(new URL(signInPath(path, 'id'), 'https://a.example').searchParams.get('next'))).toBe(
      path,
    );
  },
);

it.each([
  ['https://elsewhere.example/x'],
  ['//elsewhere.example'],
  ['/\\elsewhere.example'],
  ['/.//elsewhere.example'],
  ['/\t/elsewhere.example'],
  ['javascript:alert(1)'],
  ['blob:http://site.invalid/x'],
  ['/sign-in'],
  ['/reset/token'],
  [['/a', '/b']],
])('leads home instead of to %j', (next) => {
  expect(returnPath(next)).toBe('/');
});
