import { browserKeys, SOURCES } from './usage';

const PAGE = /^app(\/.*)?\/page\.tsx$/;

/** Under `shell`, the keys that the browser code around every page can ask for. By route, those that a page adds. */
export function keysByPage(): Record<string, string[]> {
  const files = [...SOURCES.keys()].filter((file) => /^app\/.*\.tsx$/.test(file));
  const shell = browserKeys(files.filter((file) => !PAGE.test(file)));
  const keys: Record<string, string[]> = { shell };
  for (const file of files.filter((each) => PAGE.test(each))) {
    const route = PAGE.exec(file)?.[1] ?? '/';
    keys[route] = browserKeys([file]).filter((key) => !shell.includes(key));
    if (keys[route].length > 0 && !SOURCES.get(file)?.includes(`export default withMessages('${route}',`))
      throw new Error(`${file} needs messages in the browser: export default withMessages('${route}', …)`);
  }
  return keys;
}
