/** Reads the source for the keys that it can ask for. A part of a key that is computed stands for any word of the source. */
import fs from 'node:fs';
import path from 'node:path';
import en from './en.json';
import { flatten } from './flatten';

export const SOURCES = new Map(
  ['app', 'components', 'lib']
    .flatMap((folder) =>
      fs
        .readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .map((file) => `${folder}/${file.replaceAll(path.sep, '/')}`),
    )
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.includes('/generated/'))
    .map((file) => [file, fs.readFileSync(file, 'utf8')]),
);

export const KEYS = flatten(en).map(([key]) => key);

const textOf = (file: string): string => SOURCES.get(file) ?? '';
const all = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found = '']) => found);
const asPattern = (key: string): string => key.replaceAll('.', '\\.').replace(/\$\{[^{}]*\}/g, '([\\w-]*)');

const WORDS = new Set([...SOURCES.values()].flatMap((text) => all(text, /([\w-]+)/g)));

function patternOf(file: string): RegExp {
  const text = textOf(file);
  const namespaces = all(text, /(?:use|get)Translations\(\s*['`]([^'`]+)/g);
  const literal = all(text, /'([\w.-]+)'/g);
  const computed = all(text, /`((?:[\w.-]|\$\{[^{}]*\})+)`/g).filter((key) =>
    /(^|\.)\w/.test(key.replace(/\$\{[^{}]*\}/g, '*')),
  );
  const whole = /\bt\w*(?:\.rich)?\(\s*[a-zA-Z][\w.]*[,)[]/.test(text) ? ['${}'] : [];
  const prefixes = ['', ...namespaces.map((namespace) => `${namespace}.`)];
  const rests = [...literal, ...computed, ...whole];
  return new RegExp(`^(?:${prefixes.map(asPattern).join('|')})(?:${rests.map(asPattern).join('|')})$`);
}

export function keysAskedBy(files: Iterable<string>): string[] {
  const patterns = [...files].map(patternOf);
  return KEYS.filter((key) =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => !part || WORDS.has(part)),
    ),
  );
}

/** With all that they import, lazily or not. */
function withImports(roots: readonly string[]): string[] {
  const files = new Set(roots);
  for (const file of files) {
    const code = textOf(file).replace(/^import type [^;]*;/gm, '');
    for (const name of all(code, /(?:from |import\()'((?:\.|@\/)[^']*)'/g)) {
      const base = name.startsWith('@/') ? name.slice(2) : path.posix.join(path.dirname(file), name);
      for (const each of [`${base}.ts`, `${base}.tsx`]) if (SOURCES.has(each)) files.add(each);
    }
  }
  return [...files];
}

/** The keys that can be asked for in a browser, by the client components that these files lead to. */
export function browserKeys(roots: readonly string[]): string[] {
  return keysAskedBy(withImports(withImports(roots).filter((file) => textOf(file).includes("'use client'"))));
}
