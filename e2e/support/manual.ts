import fs from 'node:fs';

/** The first block of code in this language on a page of the manual. */
export function blockOf(page: string, language: string) {
  const block = fs.readFileSync(`docs/${page}.md`, 'utf8').split(`\`\`\`${language}\n`)[1]?.split('```')[0];
  if (!block) throw new Error(`docs/${page}.md has no block of ${language}`);
  return block;
}

/** Puts a test's own ports and paths into an example. Each must be there, so that no test reaches for the real one. */
export function adapted(example: string, changes: Record<string, string>) {
  return Object.entries(changes).reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The example no longer has ${from}`);
    return text.split(from).join(to);
  }, example);
}
