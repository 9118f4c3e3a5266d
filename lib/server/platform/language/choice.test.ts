import { expect, it } from 'vitest';
import { localeOf } from './choice';

it.each([
  ['zh-TW,zh;q=0.9,en-US;q=0.8', 'zh-TW'],
  ['zh-Hant', 'zh-TW'],
  ['ZH-hk', 'zh-TW'],
  ['zh', 'zh-TW'],
  ['zh-CN,en;q=0.5', 'zh-TW'],
  ['ja, zh-TW;q=0.8, en;q=0.7', 'zh-TW'],
  ['en;q=0.1, zh_TW', 'zh-TW'],
  ['en-GB,zh-TW;q=0.9', 'en'],
  ['zh-TW;q=0, fr', 'en'],
  ['zu', 'en'],
  ['*', 'en'],
  [';;,q=,-', 'en'],
])('Accept-Language: %s gets %s', (accepted, locale) => {
  expect(localeOf(new Headers({ 'accept-language': accepted }))).toBe(locale);
});

it.each([
  ['theme=dark; language=en', 'en'],
  ['language=fr', 'zh-TW'],
  ['my-language=en', 'zh-TW'],
])('a Chinese browser with the cookies %s gets %s', (cookie, locale) => {
  expect(localeOf(new Headers({ 'accept-language': 'zh-TW', cookie }))).toBe(locale);
});
