const SHOW_TENTHS_MS = 10_000;

/** `1:05:00`, `4:59`, and `0:09.3` in the last ten seconds. It rounds down, so it never promises time that is gone. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${pad(minutes)}:${pad(seconds)}`;
  const tenths = ms < SHOW_TENTHS_MS ? `.${Math.floor(ms / 100) % 10}` : '';
  return `${minutes}:${pad(seconds)}${tenths}`;
}
