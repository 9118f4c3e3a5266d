import fs from 'node:fs';
import { expect, it } from 'vitest';
import { ROUTES } from './table';

it('each path of the table is bound by the route file at that path, and there is no other file', () => {
  const files = fs
    .readdirSync('app/api/v1', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('route.ts'));
  const bound = files.map((file) => [
    `/${file.replaceAll('\\', '/')}`,
    /resource\(\s*'(.+?)'/.exec(fs.readFileSync(`app/api/v1/${file}`, 'utf8'))?.[1],
  ]);
  const listed = Object.keys(ROUTES).map((path) => [`${path.replace(/{(\w+)}/g, '[$1]')}/route.ts`, path]);
  expect(Object.fromEntries(bound)).toEqual(Object.fromEntries(listed));
});
