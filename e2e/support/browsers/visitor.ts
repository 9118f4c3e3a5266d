import { expect } from 'vitest';
import type { Driver } from './driver';
import { READ_ERRORS, RECORD_ERRORS } from './page-errors';

/** What these scripts keep in a page. */
declare const window: { landed: Promise<boolean> };

const PATIENCE = { timeout: 60_000, interval: 50 };

/**
 * In the page: the middle of the first match, if it is enabled and uncovered. The page may shift before the click
 * comes, so one that lands elsewhere is swallowed.
 */
function aimAt(selector: string, text: string) {
  const target = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
  if (!target || target.matches(':disabled, [aria-disabled=true]')) return null;
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();

  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  if (!target.contains(document.elementFromPoint(x, y))) return null;
  window.landed = new Promise((resolve) => {
    const judge = (event: Event) => {
      const isOnTarget = target.contains(event.target as Node);
      resolve(isOnTarget);
      if (isOnTarget) return;
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener('click', judge, { capture: true, once: true });
  });
  return { x, y };
}

/** Someone at a browser, who waits for things to show and uses a real mouse and keys. */
export class Visitor {
  constructor(
    readonly driver: Driver,
    private readonly site: string,
  ) {}

  run<Args extends unknown[], T>(script: (...args: Args) => T, ...args: Args) {
    return this.driver.evaluate(`(${String(script)})(...${JSON.stringify(args)})`) as Promise<Awaited<T>>;
  }

  private poll<Args extends unknown[], T>(script: (...args: Args) => T, ...args: Args) {
    return expect.poll(() => this.run(script, ...args), { ...PATIENCE, message: args.join(' ') });
  }

  async open(path: string) {
    await this.hadNoErrors();
    await this.driver.goto(this.site + path);
    // WebKit's driver cannot run a script before the page's own, as the others do.
    await this.driver.evaluate(RECORD_ERRORS);
  }

  /** Opens a page, and waits until its scripts have run and it has a user. */
  async visit(path: string) {
    await this.open(path);
    const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name);
    await this.poll(fetched).toContain(`${this.site}/api/auth/session`);
    await this.sees('header bdi');
  }

  async sees(selector: string, text: string | RegExp = /^/) {
    const shown = (all: string) =>
      [...document.querySelectorAll<HTMLElement>(all)]
        .filter((each) => each.offsetHeight > 0)
        .map((each) => each.innerText);
    await this.poll(shown, selector).toContainEqual(expect.stringMatching(text));
  }

  async seesNo(selector: string) {
    await this.poll((all) => document.querySelectorAll(all).length, selector).toBe(0);
  }

  async click(selector: string, text = '') {
    const attempt = async () => {
      const point = await this.run(aimAt, selector, text);
      if (!point) return false;
      await this.driver.clickAt(point.x, point.y);
      return this.run(() => window.landed);
    };
    await expect.poll(attempt, { ...PATIENCE, message: `${selector} ${text}` }).toBe(true);
  }

  /** Nothing has been thrown and not caught on this page. */
  async hadNoErrors() {
    expect(await this.driver.evaluate(READ_ERRORS)).toEqual([]);
  }
}
