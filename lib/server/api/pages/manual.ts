import fs from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { projectPath } from '../../platform/base/project-root';
import { atSite } from './own-address';

/** Pages whose commands call a site. In the others, an address is that of the operator's own machine. */
const FOR_CLIENTS = /^(?:api|bots|classic-|coach|organising|realtime|tournaments)/;

const marked = new Marked(gfmHeadingId());

/** By a page's text, so that an edit shows at once. */
const rendered = new LRUCache<string, string>({
  max: 100,
  // These scroll sideways on a phone, which a keyboard must be able to do too.
  memoMethod: (text): string =>
    marked.parse(text, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">'),
});

async function readPage(name: string): Promise<string | null> {
  const file = `${name.replace(/\.md$/, '')}.md`;
  const files = await fs.readdir(projectPath('docs'));
  return files.includes(file) ? fs.readFile(projectPath('docs', file), 'utf8') : null;
}

/** The README's section on the manual, with each heading one level up. Its links lead to `docs/` from `/docs` too. */
async function readIndex(): Promise<string | null> {
  const readme = await fs.readFile(projectPath('README.md'), 'utf8');
  const section = readme.split(/^(?=## )/m).find((each) => each.startsWith('## Manual'));
  return section?.replace(/^#/gm, '') ?? null;
}

/** The index as HTML, or a page of docs/ by its name. The name may end in `.md`, as links between pages do. */
export async function readManualPage(name?: string, site?: URL): Promise<string | null> {
  const text = await (name === undefined ? readIndex() : readPage(name));
  const html = text && rendered.memo(text);
  return html && site && FOR_CLIENTS.test(name ?? '') ? atSite(html, site) : html;
}
