import { expect, it } from 'vitest';
import { signInPath } from '../../../protocol/links';
import { returnPath } from './return-path';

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
