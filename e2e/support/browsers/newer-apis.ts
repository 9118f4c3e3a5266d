import { createRequire } from 'node:module';
import type { CompatData, CompatStatement, Identifier } from '@mdn/browser-compat-data';
import browserslist from 'browserslist';

const mdn: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const TARGETS = browserslist().map((target) => target.replace('ios_saf', 'safari_ios').split(' '));

/** Whether every target has it in some form, even with a detail wrong. */
function isInEveryTarget({ support }: CompatStatement) {
  return TARGETS.every(([browser, version]) =>
    [support[browser as keyof typeof support] ?? []].flat().some((each) => {
      const since = parseFloat(String(each.version_added).replace('≤', ''));
      const until = parseFloat(each.version_removed ?? 'Infinity');
      const isPlain = !each.flags && !each.prefix && !each.alternative_name;
      return isPlain && since <= Number(version) && Number(version) < until;
    }),
  );
}

/** The paths from the global object to what a target lacks, such as `AbortSignal.any_static`. */
function newerIn(features: Identifier, path: string[] = []): string[][] {
  return Object.entries(features).flatMap(([key, feature]) => {
    const { __compat: compat } = feature as Identifier;
    // A constructor is listed as a member with its interface's name.
    if (!compat || key === path.at(-1)) return [];
    const name = key.replace(/^(\w+)_event$/, 'on$1');
    const below = newerIn(feature as Identifier, [...path, name]);
    return isInEveryTarget(compat) ? below : [...below, [...path, name]];
  });
}

function remove(paths: string[][]) {
  for (const path of paths) {
    const name = path.pop()!;
    let owner: any = globalThis;
    try {
      for (const step of path) owner = step === 'Window' ? globalThis : owner[step];
      Reflect.deleteProperty(owner, name.replace(/_static$/, ''));
      Reflect.deleteProperty(owner.prototype ?? {}, name);
    } catch {
      // MDN also lists what Chromium lacks, and options and other details that are no property.
    }
  }
}

const NEWER = [mdn.api, mdn.javascript.builtins!].flatMap((features) => newerIn(features));

/** A script that takes from a page every API that, by MDN's data, a browser in `.browserslistrc` lacks. */
export const REMOVE_NEWER_APIS = `(${String(remove)})(${JSON.stringify(NEWER)})`;
