import { browserKeys, SOURCES } from './usage';

const PAGE = /^app(\/.*)?\/page\.tsx$/;

/** The keys that each page's browser code can ask for, by route, and under `shell` those of what is around every page. */
export function keysByPage(): Record<string, string[]> {
  const files = [...SOURCES.keys()].filter((file) => /^app\/.*\.tsx$/.test(file));
  const keys: Record<string, string[]> = {
    shell: browserKeys(files.filter((file) => !PAGE.test(file))),
  };
  for (const file of files.filter((each) => PAGE.test(each))) {
    const route = PAGE.exec(file)?.[1] ?? '/';
    keys[route] = browserKeys([file]);
    if (keys[route].length > 0 && !SOURCES.get(file)?.includes(`export default withMessages('${route}',`))
      throw new Error(`${file} needs messages in the browser: export default withMessages('${route}', …)`);
  }
  return keys;
}
