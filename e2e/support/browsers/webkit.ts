import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Key, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onTestFinished } from 'vitest';
import { freePort } from '../../../scripts/services';
import { bareEnvironment, installed, type Start } from './driver';

const KEYS = { Escape: Key.ESCAPE, Enter: Key.RETURN };
const START_MS = 90_000;

/** WebKitGTK has no headless mode. The X server picks a free display, and prints its number when it is ready. */
async function startDisplay() {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24'];
  const server = spawn(installed('Xvfb', 'xvfb'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

/** The driver starts MiniBrowser, which asks for nothing but its pages. */
export const startWebKit: Start = async ({ width, height }) => {
  const service = new DriverService(installed('WebKitWebDriver', 'webkit2gtk-driver'), {
    ...(await freePort().then((port) => ({ port, args: [`--port=${port}`] }))),
    loopback: true,
    env: { ...bareEnvironment(), DISPLAY: await startDisplay(), NO_AT_BRIDGE: '1' },
  });
  onTestFinished(() => service.kill());
  const driver = WebDriver.createSession(new Executor(new HttpClient(await service.start(START_MS))), {});
  await driver.getSession();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect({ width, height });
  return {
    goto: (url) => driver.get(url),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    clickAt: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    press: (key) => driver.actions().sendKeys(KEYS[key]).perform(),
    screenshot: () => driver.takeScreenshot(),
  };
};
