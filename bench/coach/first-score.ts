/** What the analysis board downloads, and how soon it shows a score. It takes the `parlor.js` of any build. */
import { chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/find-chromium';
import { environmentFor, launchProgram } from '../../scripts/launch';
import { createScratch } from '../../scripts/scratch';

const RUNS = 5;
const ADDRESS = '/reversi/analysis?moves=f5d6c3d3c4f4f6f3e6e7';
/** Long enough for the engine to be in its deepest look. */
const DWELL_MS = 1200;

async function msToScore(page: Page, act: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await act();
  await page.waitForFunction(() => document.querySelector('[data-kind="best"]'));
  return performance.now() - startedAt;
}

const scratch = await createScratch();
const server = await launchProgram([process.argv[2] ?? 'dist/parlor.js'], environmentFor(scratch));
const browser = await chromium.launch({ executablePath: findChromium() });
const runs: Record<string, number>[] = [];
try {
  while (runs.length < RUNS) {
    const page = await browser.newPage({ baseURL: server.url });
    const bytes: Promise<number>[] = [];
    page.context().on('requestfinished', (request) => {
      if (request.url().includes('.js')) bytes.push(request.sizes().then((sizes) => sizes.responseBodySize));
    });
    const first = await msToScore(page, () => page.goto(ADDRESS, { waitUntil: 'commit' }));
    const kilobytes = (await Promise.all(bytes)).reduce((total, each) => total + each, 0) / 1024;
    const again = await msToScore(page, () => page.reload({ waitUntil: 'commit' }));
    const step = await msToScore(page, () => page.keyboard.press('ArrowLeft'));
    await page.waitForTimeout(DWELL_MS);
    const interrupted = await msToScore(page, () => page.keyboard.press('ArrowLeft'));
    runs.push({
      'Scripts, KB': kilobytes,
      'First visit, ms': first,
      'Later visit, ms': again,
      'A step, ms': step,
      'A step in a deep search, ms': interrupted,
    });
    await page.close();
  }
} finally {
  await browser.close();
  await server.stop();
  await scratch.remove();
}

for (const name of Object.keys(runs[0] ?? {})) {
  const sorted = runs.map((run) => run[name] ?? NaN).sort((a, b) => a - b);
  console.log(`${name}: ${sorted[Math.floor(RUNS / 2)]?.toFixed(0) ?? ''}`);
}
