import { expect, it } from 'vitest';
import { banner } from './banner';
import { lanUrls } from '../../api/http/lan';

const adapter = (address: string, internal = false): any => [{ address, family: 'IPv4', internal }];
const adapters = {
  lo: adapter('127.0.0.1', true),
  docker0: adapter('198.51.100.1'),
  wlan0: adapter('192.0.2.7'),
};
const printed = (host: string, found: typeof adapters | object = adapters, hasModerator = true) =>
  banner(
    {
      host,
      port: 3000,
      appUrl: undefined,
      access: 'open',
      hasModerator,
      lanUrls: lanUrls(host, 3000, found as typeof adapters),
    },
    true,
  );

it('mentions --lan on a plain start', () => {
  expect(printed('127.0.0.1')).toBe(
    'Parlor is ready at http://127.0.0.1:3000\nTo let a phone on your network join: npm start -- --lan',
  );
});

it('gives the real adapter’s address first, with a QR code', () => {
  expect(printed('0.0.0.0')).toMatch(
    /network: http:\/\/192\.0\.2\.7:3000 or http:\/\/198\.51\.100\.1:3000\n[█▀▄ \n]{300,}/,
  );
});

it('says so when there is no network', () => {
  expect(printed('0.0.0.0', { lo: adapters.lo })).toContain('no local network');
});

it('says how to make the first moderator', () => {
  expect(printed('127.0.0.1', adapters, false)).toMatch(/no moderator.*npx parlor promote NAME$/);
});
