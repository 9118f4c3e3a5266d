import fs from 'node:fs/promises';
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { projectPath } from '../../platform/base/project-root';

const marked = new Marked(gfmHeadingId());

/** A page of docs/ as HTML, by its name with or without `.md`, so that the links between pages hold. */
export async function readManualPage(name: string): Promise<string | null> {
  const file = (await fs.readdir(projectPath('docs'))).find(
    (each) => each === `${name.replace(/\.md$/, '')}.md`,
  );
  if (file === undefined) return null;
  const html = await marked.parse(await fs.readFile(projectPath('docs', file), 'utf8'));
  // These scroll sideways on a phone, which a keyboard must be able to do too.
  return html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}
