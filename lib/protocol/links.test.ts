import { expect, it } from 'vitest';
import { invitationTo } from './links';

it.each([
  ['http://localhost:3000', 'http://192.0.2.7:3000', 'http://192.0.2.7:3000/rooms/r'],
  ['http://127.0.0.1:3000', undefined, 'http://127.0.0.1:3000/rooms/r'],
  ['https://parlor.example.org', 'http://192.0.2.7:3000', 'https://parlor.example.org/rooms/r'],
])('invites from %s, on the network at %s', (site, lan, link) => {
  expect(invitationTo('r', new URL(site), lan ? new URL(lan) : undefined)).toBe(link);
});
