import type { ReactNode } from 'react';

export function Quote({ text }: { text: string | null }): ReactNode {
  if (!text) return null;
  return (
    <blockquote dir="auto" className="border-s-2 border-edge ps-2 wrap-anywhere whitespace-pre-line">
      {text}
    </blockquote>
  );
}
