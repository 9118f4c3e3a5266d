import { LOCAL_PLAY_PATH } from '../../../protocol/links';
import type { Locale } from '../../../protocol/locale';
import { PAGE_COLORS } from '../../../protocol/page-colors';
import { TRANSLATORS } from '../../platform/language/wording';

export const HTML_TYPE = 'text/html; charset=utf-8';

/** They go in attributes, which the content security policy allows with no nonce. */
const STYLES = {
  html: `color-scheme: light dark; background: light-dark(${PAGE_COLORS.light}, ${PAGE_COLORS.dark})`,
  body: 'display: grid; place-items: center; min-height: 100svh; margin: 0; font: 1rem/1.5 system-ui, sans-serif',
  main: 'max-width: 26rem; padding: 1rem; text-align: center',
  h1: 'margin: 0.5rem; font: 600 1.875rem Georgia, serif',
  a: `display: inline-block; padding: 0.625rem 1.25rem; border-radius: 0.75rem; font-weight: 600; text-decoration: none;
    background: LinkText; background: light-dark(#14604a, #e9b857); color: Canvas`,
};

export type WaitingTopic = 'outage' | 'busyPage' | 'restartPage';

/**
 * A whole page that needs no script, style sheet, font or database. It stands in for the page that was asked for, so
 * its empty link tries that address again.
 */
export function plainPage(
  locale: Locale,
  topic: 'offlinePage' | WaitingTopic,
  { canPlay = false } = {},
): string {
  const t = TRANSLATORS[locale];
  const play = `<p><a href="${LOCAL_PLAY_PATH}" style="${STYLES.a}">${t('offlinePage.play')}</a></p>`;
  return `<!doctype html>
<html lang="${locale}" style="${STYLES.html}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${t(`${topic}.title`)}</title>
<link rel="icon" href="/icon.svg">
<body style="${STYLES.body}">
<main style="${STYLES.main}">
<img src="/icon.svg" alt="" width="64" height="64" style="rotate: -6deg">
<h1 style="${STYLES.h1}">${t(`${topic}.title`)}</h1>
<p>${t(`${topic}.text`)}</p>
<a href="" style="${STYLES.a}">${t('failure.retry')}</a>
${canPlay ? play : ''}
</main>
</html>`;
}
