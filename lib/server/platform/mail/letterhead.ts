import type { SendMailOptions } from 'nodemailer';
import { escapeHtml } from '../../../protocol/escape-html';
import type { FaceStore } from '../face/face-store';

/**
 * A site with a logo sends each mail as a page too. The picture is enclosed, so showing it tells nobody that the mail was
 * opened. Only a line that is an address on the site becomes a link.
 */
export async function letterhead(store: FaceStore, text: string, site: URL): Promise<SendMailOptions> {
  const { name, logo } = await store.read();
  const picture = logo === null ? undefined : await store.picture(logo, '96');
  if (!picture) return {};
  const lines = text.split('\n').map((line) => {
    const safe = escapeHtml(line);
    return line.startsWith(site.href) && !/\s/.test(line) ? `<a href="${safe}">${safe}</a>` : safe;
  });
  return {
    html: `<p><img src="cid:logo" alt="" width="48" height="48" align="middle"> <b>${escapeHtml(name)}</b></p><p>${lines.join('<br>')}</p>`,
    attachments: [{ cid: 'logo', filename: 'logo.png', content: Buffer.from(picture) }],
  };
}
