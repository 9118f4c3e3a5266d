/** A league's file: one player a line, such as `Ada = lines:python3 ada.py`. */
import { UsageError } from '../base/errors';
import { clipped, printable } from '../base/text';
import { KINDS } from '../players/spec';

export const MOST_ENTRANTS = 200;

/** A player begins the line, or follows a name and what separates the two. */
const PLAYER = new RegExp(`(?<=^|[\\s=,;:"])(?:${KINDS.join('|')}) ?:`, 'i');

export interface Listed {
  name: string;
  player: string;
  line: number;
}

/** A cell as a spreadsheet saves it. */
function unquoted(cell: string): string {
  return cell.length > 1 && cell.startsWith('"') && cell.endsWith('"')
    ? cell.slice(1, -1).replaceAll('""', '"')
    : cell;
}

function readLine(text: string): Omit<Listed, 'line'> | null {
  const found = text.search(PLAYER);
  if (found < 0) return null;
  const start = text[found - 1] === '"' ? found - 1 : found;
  const player = unquoted(text.slice(start));
  const name = unquoted(
    text
      .slice(0, start)
      .trim()
      .replace(/[=,;:]$/, '')
      .trim(),
  );
  return { name: printable(name || player), player };
}

export function readRoster(file: string): Listed[] {
  const lines = file
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => !/^(?:#|[,;]*$)/.test(text));
  const roster = new Map<string, Listed>();
  for (const [index, { text, line }] of lines.entries()) {
    const listed = readLine(text);
    const isTitle = index === 0 && !/=|:\S|\.\w/.test(text);
    if (!listed && isTitle) continue;
    if (!listed)
      throw new UsageError(
        `Line ${line} has no player, such as Ada = lines:python3 ada.py: ${clipped(text)}`,
      );
    const key = listed.name.toLowerCase();
    const earlier = roster.get(key);
    if (earlier) throw new UsageError(`Lines ${earlier.line} and ${line} are both called ${listed.name}.`);
    roster.set(key, { ...listed, line });
  }
  if (roster.size < 2 || roster.size > MOST_ENTRANTS)
    throw new UsageError(`A league needs 2 to ${MOST_ENTRANTS} players, and this file has ${roster.size}.`);
  return [...roster.values()];
}
