import fs from 'node:fs';
import { expect, it } from 'vitest';
import { readManualPage } from './manual';

it('has a page and a heading for every link between the manual’s pages', async () => {
  const broken = [];
  let links = 0;
  for (const from of fs.readdirSync('docs').filter((file) => file.endsWith('.md'))) {
    const html = (await readManualPage(from))!;
    for (const [link, page, heading] of html.matchAll(/href="([\w-]+\.md)?(?:#([^"]+))?"/g)) {
      const target = page ? await readManualPage(page) : html;
      if (!target?.includes(heading ? `id="${heading}"` : '<h1')) broken.push(`${from}: ${link}`);
      links++;
    }
  }
  expect([broken, links > 50]).toEqual([[], true]);
});

it('has an index that links to every page once, and to nothing else', async () => {
  const links = [...(await readManualPage())!.matchAll(/href="([^"]*)"/g)].map(([, link]) => link);
  const pages = fs.readdirSync('docs').filter((file) => file.endsWith('.md'));
  expect(links.sort()).toEqual(pages.map((file) => `docs/${file}`).sort());
});
