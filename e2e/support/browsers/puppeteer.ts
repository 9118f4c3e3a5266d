import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { findHeadlessChromium } from '../../../scripts/find-chromium';
import { bareEnvironment, installed, type Driver, type Size, type Start } from './driver';
import { REMOVE_NEWER_APIS } from './newer-apis';
import { RECORD_ERRORS } from './page-errors';

async function start(size: Size, options: LaunchOptions, preload?: string): Promise<Driver> {
  const browser = await puppeteer.launch({
    ...options,
    env: bareEnvironment(),
    defaultViewport: size,
    timeout: 90_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.evaluateOnNewDocument(RECORD_ERRORS);
  if (preload) await page.evaluateOnNewDocument(preload);
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    clickAt: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
}

/** It looks up no name, so its updates, lists and telemetry reach nobody. */
export const startFirefox: Start = (size) =>
  start(size, {
    browser: 'firefox',
    executablePath: installed('firefox-esr'),
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.connectivity-service.enabled': false,
      'network.captive-portal-service.enabled': false,
    },
  });

/** Chromium, as an old phone would be: its pages have no API that any of the oldest browsers lacks. */
export const startOldChromium: Start = (size) =>
  start(
    size,
    {
      executablePath: findHeadlessChromium() ?? installed('chromium'),
      args: ['--no-sandbox', '--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
    REMOVE_NEWER_APIS,
  );
