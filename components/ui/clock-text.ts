const SHOW_TENTHS_MS = 10_000;

/** `1:05:00` or `4:59`. It rounds down, so a clock never promises time that is gone. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (value: number): string => String(value % 60).padStart(2, '0');
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${pad(minutes)}` : minutes}:${pad(seconds)}`;
}

/** Time that is running out, with tenths in the last ten seconds: `0:09.3`. */
export function clockText(ms: number): string {
  return minutesAndSeconds(ms) + (ms < SHOW_TENTHS_MS ? `.${Math.floor(ms / 100) % 10}` : '');
}
