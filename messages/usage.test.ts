/** Reads the source for the keys that it can ask for. A part of a key that is computed stands for any word of the source. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { STATUS_BY_CODE } from '../lib/protocol/refusal';
import { browserMessages } from '../lib/server/platform/language/messages';
import en from './en.json';
import { flatten } from './flatten';

const sources = new Map(
  ['app', 'components', 'lib']
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('/generated/'))
    .map((file) => [file, fs.readFileSync(file, 'utf8')]),
);

const keysOf = (messages: object) => flatten(messages).map(([key]) => key);
const all = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);
const asPattern = (key: string) => key.replaceAll('.', '\\.').replace(/\$\{[^}]*\}/g, '([\\w-]*)');

const words = new Set([...sources.values()].flatMap((text) => all(text, /([\w-]+)/g)));

function keysAskedBy(files: Iterable<string>) {
  const patterns = [...files].map((file) => {
    const text = sources.get(file)!;
    const namespaces = all(text, /(?:use|get)Translations\(\s*['`]([^'`]+)/g);
    const literal = all(text, /'([\w.-]+)'/g);
    const computed = all(text, /`((?:[\w.-]|\$\{[^}]*\})+)`/g).filter((key) =>
      /(^|\.)\w/.test(key.replace(/\$\{[^}]*\}/g, '*')),
    );
    const whole = /\bt\w*(?:\.rich)?\(\s*[a-z][\w.]*[,)]/.test(text) ? ['${}'] : [];
    const prefixes = ['', ...namespaces.map((namespace) => `${namespace}.`)];
    const rests = [...literal, ...computed, ...whole];
    return new RegExp(`^(?:${prefixes.map(asPattern).join('|')})(?:${rests.map(asPattern).join('|')})$`);
  });
  return keysOf(en).filter((key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => !part || words.has(part)),
    ),
  );
}

/** The client components and all that they import. */
function browserFiles() {
  const files = new Set([...sources.keys()].filter((file) => sources.get(file)!.includes("'use client'")));
  for (const file of files) {
    for (const name of all(sources.get(file)!, /(?:from |import\()'((?:\.|@\/)[^']*)'/g)) {
      const base = name.startsWith('@/') ? name.slice(2) : path.posix.join(path.dirname(file), name);
      for (const each of [`${base}.ts`, `${base}.tsx`]) if (sources.has(each)) files.add(each);
    }
  }
  return files;
}

test('every message is used', () => {
  const code = [...sources.values()].join();
  const used = keysAskedBy(sources.keys());
  const isUsed = (key: string) =>
    key.startsWith('faults.') ? code.includes(`'${key.slice('faults.'.length)}'`) : used.includes(key);
  expect(keysOf(en).filter((key) => !isUsed(key))).toEqual([]);
  expect(Object.keys(en.errors).sort()).toEqual(Object.keys(STATUS_BY_CODE).sort());
});

test('a browser gets every message that a client component asks for, and no group that none does', () => {
  const [asked, sent] = [keysAskedBy(browserFiles()), keysOf(browserMessages('en'))];
  expect(asked.filter((key) => !sent.includes(key))).toEqual([]);
  const isNeeded = (group: string) => asked.some((key) => key.startsWith(`${group}.`));
  expect(
    Object.keys(browserMessages('en')).filter((group) => !isNeeded(group)),
    'for SERVER_ONLY',
  ).toEqual([]);
});
