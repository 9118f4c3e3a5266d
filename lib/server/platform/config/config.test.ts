import { expect, it } from 'vitest';
import { readConfig } from './config';

it('listens on loopback, with limits, by default', () => {
  expect(readConfig({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    databaseUrl: undefined,
    limits: true,
  });
});

it('reads settings as people type them', () => {
  const config = readConfig({ PORT: ' 8080 ', LIMITS: 'OFF', APP_URL: 'https://Parlor.example.org/' });
  expect([config.port, config.limits, config.appUrl?.origin]).toEqual([
    8080,
    false,
    'https://parlor.example.org',
  ]);
});

it.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['DATABASE_URL', 'mysql://user:hunter2@db/parlor'],
  ['APP_URL', 'parlor.example.net'],
  ['APP_URL', 'https://example.org/parlor'],
  ['AUTH_SECRET', 'hunter2'],
  ['LIMITS', 'maybe'],
  ['PUSHER_URL', 'https://key:hunter2@api-eu.pusher.com'],
  ['PUSHER_URL', 'https://api-eu.pusher.com/apps/1'],
  ['REDIS_URL', 'cache:6380'],
  ['REDIS_URL', 'redis://cache'],
])('refuses %s=%s in one line that names it and keeps its value out', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} (?!.*${value}).*$`));
});
