import { expect, onTestFinished, test } from 'vitest';
import { STATUS_BY_CODE } from '../lib/protocol/refusal';
import { pickMessages } from '../lib/server/platform/language/messages';
import { keysByPage } from './by-page';
import en from './en.json';
import { flatten } from './flatten';
import { browserKeys, KEYS, keysAskedBy, SOURCES } from './usage';

test('every message is used', () => {
  const code = [...SOURCES.values()].join();
  const used = keysAskedBy(SOURCES.keys());
  const isUsed = (key: string) =>
    key.startsWith('faults.') ? code.includes(`'${key.slice('faults.'.length)}'`) : used.includes(key);
  expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
  expect(Object.keys(en.errors).sort()).toEqual(Object.keys(STATUS_BY_CODE).sort());
});

test('a page gets its own messages, those of its lazy parts too, and no other page’s', () => {
  const pages = keysByPage();
  const groupsOf = (page: string) => Object.keys(pickMessages('zh-TW', pages[page]!));
  expect(groupsOf('/rooms/[id]')).toEqual(expect.arrayContaining(['match', 'chat', 'games']));
  expect(groupsOf('/')).toContain('lobby');
  expect(pages['/']!.filter((key) => pages.shell!.includes(key))).toEqual([]);
  expect([...pages.shell!, ...pages['/rooms/[id]']!], 'a key that is looked up in a table').toContain(
    'games.reversi.black',
  );
  for (const group of ['coach', 'chat', 'errors', 'mail'])
    expect([...groupsOf('/'), ...groupsOf('shell')]).not.toContain(group);
  expect(flatten(pickMessages('en', pages['/']!)).map(([key]) => key)).toEqual(pages['/']);

  const sent = new Set(Object.values(pages).flat());
  expect(browserKeys([...SOURCES.keys()]).filter((key) => !sent.has(key))).toEqual([]);
});

test('the build fails for a page that would lack its messages', () => {
  onTestFinished(() => void SOURCES.delete('app/new/page.tsx'));
  SOURCES.set('app/new/page.tsx', SOURCES.get('app/page.tsx')!);
  expect(keysByPage).toThrow("withMessages('/new'");
});
