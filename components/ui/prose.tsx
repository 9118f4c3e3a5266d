import type { ReactNode } from 'react';

/** For Parlor's own pages of text, which are in English. Never for anything that a user wrote. */
export function Prose({ html }: { html: string }): ReactNode {
  return (
    <article
      lang="en"
      className="mx-auto prose max-w-4xl px-4 pt-4 pb-16 [--tw-prose-body:var(--ink)] [--tw-prose-bold:var(--ink)] [--tw-prose-bullets:var(--muted)] [--tw-prose-code:var(--ink)] [--tw-prose-headings:var(--ink)] [--tw-prose-links:var(--accent-text)] [--tw-prose-pre-bg:var(--well)] [--tw-prose-pre-code:var(--ink)] [--tw-prose-td-borders:var(--line)] [--tw-prose-th-borders:var(--line)] prose-headings:font-display prose-code:before:content-none prose-code:after:content-none prose-table:block prose-table:overflow-x-auto [&_td:first-child_code]:whitespace-nowrap"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
