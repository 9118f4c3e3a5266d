import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import which from 'which';

export interface Size {
  width: number;
  height: number;
}

/** What a run needs of a browser. Debian's WebKit speaks only classic WebDriver, and its Firefox has no driver for that. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  clickAt(x: number, y: number): Promise<unknown>;
  press(key: 'Escape' | 'Enter'): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
}

/** Starts a browser, which ends with the test. */
export type Start = (size: Size) => Promise<Driver>;

export function installed(program: string, debianPackage = program) {
  const file = which.sync(program, { nothrow: true });
  if (!file) throw new Error(`${program} is not installed: apt-get install ${debianPackage}`);
  return file;
}

/** An empty home, and none of the developer's proxies, displays or settings. */
export function bareEnvironment() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'parlor-browser-'));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true, maxRetries: 10 }));
  return { HOME: home, PATH: process.env.PATH!, LANG: 'C.UTF-8' };
}
