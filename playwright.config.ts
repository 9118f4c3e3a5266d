import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/find-chromium';

export default defineConfig({
  testDir: 'e2e/browser',
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost, so that browsers treat its plain HTTP as insecure.
      args: ['--host-resolver-rules=MAP parlor.test 127.0.0.1'],
    },
  },
});
