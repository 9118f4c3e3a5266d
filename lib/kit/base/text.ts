import { stripVTControlCharacters } from 'node:util';
import type { z } from 'zod';
import messages from '../../../messages/en.json';

const MOST_QUOTED = 200;

/** Text from a program or a stranger, with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\p{Cc}/gu, ' ')
    .trimEnd();
}

export function clipped(text: string): string {
  return printable(text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text);
}

/** Such as "Ada crashed", with the program's last lines under it. */
export function withOutput(sentence: string, output: readonly string[]): string {
  return [sentence, ...output.map((line) => `  | ${line}`)].join('\n');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function signed(elo: number): string {
  return `${Math.round(elo) > 0 ? '+' : ''}${Math.round(elo)}`;
}

export function percent(score: number): string {
  return `${(100 * score).toFixed(1)}%`;
}

/** What is wrong with a game's options or action, in the site's English words. */
export function causeOf({ issues }: z.ZodError): string {
  const faults: Partial<Record<string, string>> = messages.faults;
  const causes = issues.slice(0, 3).map((issue) => {
    const { path, message, params } = issue as z.core.$ZodIssueCustom;
    const wording = faults[message]?.replace(/\{(\w+)\}/g, (_, name: string) => String(params?.[name]));
    return [path.join('.'), wording ?? message].filter(Boolean).join(': ');
  });
  return clipped(causes.join('; '));
}
