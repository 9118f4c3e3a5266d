import fs from 'node:fs';
import path from 'node:path';

/**
 * A test has a database from `createScratch` or in the shared server, itself or through `e2e/support`.
 *
 * @param {string} file
 * @returns {boolean}
 */
function usesDatabase(file) {
  const source = fs.readFileSync(file, 'utf8');
  if (/\b(createScratch|inject)\(/.test(source)) return true;
  return [...source.matchAll(/ from '(\.[^']+)'/g)]
    .map(([, name]) => path.join(path.dirname(file), `${name}.ts`))
    .some(
      (each) => each.startsWith(path.join('e2e', 'support')) && fs.existsSync(each) && usesDatabase(each),
    );
}

/**
 * @param {readonly string[]} folders
 * @returns {string[]} The test files that use a database.
 */
export function databaseTestsIn(folders) {
  return folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => path.join(folder, name)),
    )
    .filter((file) => file.endsWith('.test.ts') && usesDatabase(file))
    .map((file) => file.replaceAll(path.sep, '/'));
}
