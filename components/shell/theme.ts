export const THEME_COOKIE = 'theme';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** Until it is first switched, the theme follows the system. The cookie lets the server render the choice. */
export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  document.cookie = `${THEME_COOKIE}=${dataset.theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/** For a page that was rendered before the last switch. */
export function restoreTheme(): void {
  const chosen = new RegExp(`(?:^|; )${THEME_COOKIE}=(\\w+)`).exec(document.cookie)?.[1];
  if (chosen) document.documentElement.dataset.theme = chosen;
}
