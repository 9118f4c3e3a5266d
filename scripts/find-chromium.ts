import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser that `CHROMIUM_PATH` names, else one on the PATH. Undefined leaves it to Playwright's own. */
export function findChromium(names = NAMES): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  const found = (setting ? [setting] : names)
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean);
  if (setting && !found) throw new Error(`CHROMIUM_PATH names no program: ${setting}`);
  return found ?? undefined;
}

/** The same, but it prefers Chromium's headless shell, which has no windows or menus to spend processor time on. */
export function findHeadlessChromium(): string | undefined {
  return findChromium(['chromium-headless-shell', ...NAMES]);
}
