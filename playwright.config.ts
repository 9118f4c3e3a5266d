import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/find-chromium';

const SLOW = '*.slow.spec.ts';

const DISABLED_FEATURES = [
  // Every person has a window, and these would load its address bar's menus as pages, at 0.7 s of processor time.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  // This list replaces Playwright's own, so it repeats those that change how pages load or that call outside services.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'AvoidCorsURLLoaderRestartOnRedirect', 'PaintHolding'],
  ...['DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints'],
  ...['PreconnectToSearch', 'ThirdPartyStoragePartitioning'],
];

export default defineConfig({
  testDir: 'e2e/browser',
  globalSetup: './e2e/support/template.ts',
  fullyParallel: true,
  // Each has a server and a browser. A test often waits for a frame or a timer, so three keep two cores busy.
  workers: 3,
  projects: [
    { name: 'pages', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findHeadlessChromium(),
      args: [
        // A name that is not localhost, so that browsers treat its plain HTTP as insecure.
        '--host-resolver-rules=MAP parlor.test 127.0.0.1',
        // With no graphics card, Chromium would emulate one, which is slower than drawing without.
        '--disable-gpu',
        '--disable-gpu-rasterization',
        '--disable-software-rasterizer',
        `--disable-features=${DISABLED_FEATURES.join()}`,
      ],
    },
  },
});
