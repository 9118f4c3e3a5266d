import nodemailer, { type SendMailOptions } from 'nodemailer';
import { isLoopback } from '../../../protocol/links';
import type { Config } from '../config/config';
import type { MailFolder } from './mail-folder';

/** `name` is the same on every attempt at one mail. `site` names the sender, unless the operator has. */
export type Send = (mail: SendMailOptions, name: string, site: string) => Promise<unknown>;

/** Giving up on a server that is only slow to accept a mail sends it twice. All of these fit in the outbox's lease. */
const SMTP_TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 20_000,
  socketTimeout: 60_000,
};

/** nodemailer reads a URL's query as options, and ignores any that stand beside a URL. The operator's own come first. */
export function withDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  // It would else send the password in the clear to a server, or anyone in between, that offers no STARTTLS.
  const requireTLS = url.password !== '' && !isLoopback(url);
  for (const [option, value] of Object.entries({ ...SMTP_TIMEOUTS, requireTLS })) {
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(value));
  }
  return url.href;
}

/** Mail goes to `SMTP_URL`, or else into the folder. */
export function createSend(
  { smtpUrl, mailFrom }: Pick<Config, 'smtpUrl' | 'mailFrom'>,
  ownUrl: URL,
  folder: MailFolder,
): Send {
  const from = (name: string): SendMailOptions['from'] =>
    mailFrom ?? {
      name,
      address: `parlor@${/[a-z]$/i.test(ownUrl.hostname) ? ownUrl.hostname : 'localhost'}`,
    };
  if (smtpUrl !== undefined) {
    const smtp = nodemailer.createTransport(withDefaults(smtpUrl));
    return (mail, _name, site) => smtp.sendMail({ from: from(site), ...mail });
  }

  const composer = nodemailer.createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (mail, name, site) =>
    folder.write(name, (await composer.sendMail({ from: from(site), ...mail })).message as Buffer);
}
