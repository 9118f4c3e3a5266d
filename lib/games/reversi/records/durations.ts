/** Times as records spell them: seconds, after any minutes and hours. */

/** Undefined for a text that is no time. */
export function msIn(text = ''): number | undefined {
  if (!/^(?:\d{1,4}:){0,2}\d{1,7}(?:\.\d+)?$/.test(text)) return undefined;
  return Math.round(text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0) * 1000);
}

/** As in `0:01:05.25`. */
export function clockTime(ms: number): string {
  const padded = (count: number): string => (count < 10 ? '0' : '') + String(count);
  const minutes = Math.floor(ms / 60_000);
  return `${Math.floor(minutes / 60)}:${padded(minutes % 60)}:${padded((ms % 60_000) / 1000)}`;
}
