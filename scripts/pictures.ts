/** Draws the app's icons, the games' thumbnails and the preview cards of links, from the site's own logo and art. */
import { chromium, type Page } from '@playwright/test';
import { GAME_NAMES } from '../lib/games/registry';
import { CARD_SIZE, cardPath, thumbnailPath } from '../lib/protocol/links';
import { findChromium } from './find-chromium';
import { launch } from './launch';
import { createScratch } from './scratch';

const FELT = '#14604a';

/** Systems cut the last two to a shape of their own, so those are filled to the edge. */
const ICONS = [
  { path: 'public/icons/192.png', size: 192, isFilled: false },
  { path: 'public/icons/512.png', size: 512, isFilled: false },
  { path: 'public/icons/maskable.png', size: 512, isFilled: true },
  { path: 'app/apple-icon.png', size: 180, isFilled: true },
];

/** In CSS pixels, at which the art's lines have the right weight. The file has four times as many each way. */
const THUMBNAIL_SIZE = 64;

const NAMEPLATE = `
  <div style="position: fixed; z-index: 9; bottom: 40px; left: 50%; translate: -50%; display: flex; gap: 20px;
    align-items: center; padding: 16px 36px 16px 20px; border-radius: 36px; background: var(--card);
    box-shadow: 0 8px 40px #0008; font: 600 72px Fraunces"><img src="/icon.svg" width="88">Parlor</div>`;

async function draw(page: Page, html: string): Promise<void> {
  await page.evaluate(async (body) => {
    document.documentElement.style.background = 'none';
    document.body.outerHTML = `<body>${body}</body>`;
    await Promise.all([document.fonts.ready, ...Array.from(document.images, (image) => image.decode())]);
  }, html);
}

async function drawCard(page: Page, path: string, arts: string[]): Promise<void> {
  const panels = arts.map((art) => `<div style="flex: 1; min-width: 0">${art}</div>`).join('');
  await draw(page, `<div style="display: flex; height: 100vh">${panels}</div>${NAMEPLATE}`);
  await page.screenshot({ path: `public${path}`, quality: 80 });
}

const scratch = await createScratch();
const server = await launch(scratch);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage({ viewport: CARD_SIZE, reducedMotion: 'reduce' });
  await page.goto(server.url, { waitUntil: 'networkidle' });
  const arts = await Promise.all(GAME_NAMES.map((game) => page.locator(`[data-art="${game}"]`).innerHTML()));
  await drawCard(page, cardPath(), arts);
  for (const [index, game] of GAME_NAMES.entries())
    await drawCard(page, cardPath(game), arts.slice(index, index + 1));

  const small = await browser.newPage({ deviceScaleFactor: 4, reducedMotion: 'reduce' });
  await small.goto(server.url, { waitUntil: 'networkidle' });
  await small.setViewportSize({ width: THUMBNAIL_SIZE, height: THUMBNAIL_SIZE });
  for (const [index, game] of GAME_NAMES.entries()) {
    await draw(small, `<div style="height: 100vh">${arts[index] ?? ''}</div>`);
    await small.screenshot({ path: `public${thumbnailPath(game)}`, quality: 75 });
  }

  for (const { path, size, isFilled } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await draw(page, `<img src="/icon.svg" width="${size}" style="background: ${isFilled ? FELT : 'none'}">`);
    await page.screenshot({ path, omitBackground: true });
  }
} finally {
  await browser.close();
  await server.stop();
  await scratch.remove();
}
