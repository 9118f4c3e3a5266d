/** Makes sure that the browser tests have a browser, or fails: they are never skipped. */
import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './find-chromium';
import { runQuietly } from './run-quietly.mjs';

if (findChromium() === undefined && !fs.existsSync(chromium.executablePath())) {
  console.log('Installing Chromium for the browser tests. To use your own, set CHROMIUM_PATH.');
  runQuietly('playwright install chromium');
}
