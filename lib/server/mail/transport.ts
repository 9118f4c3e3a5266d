import fs from 'node:fs/promises';
import path from 'node:path';
import nodemailer, { type SendMailOptions } from 'nodemailer';
import type { Config } from '../config';

/** `name` is the same on every attempt at one mail. */
export type Send = (mail: SendMailOptions, name: string) => Promise<unknown>;

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** Mail goes to `SMTP_URL`, or else to `.eml` files in the data folder. */
export function createSend(
  { smtpUrl, mailFrom, dataDir }: Pick<Config, 'smtpUrl' | 'mailFrom' | 'dataDir'>,
  ownUrl: URL,
): Send {
  const from = mailFrom ?? {
    name: 'Parlor',
    address: `parlor@${/[a-z]$/i.test(ownUrl.hostname) ? ownUrl.hostname : 'localhost'}`,
  };
  if (smtpUrl !== undefined) {
    // nodemailer reads a URL's query as options, and ignores any that stand beside a URL.
    const url = new URL(smtpUrl);
    for (const [option, ms] of Object.entries(SMTP_TIMEOUTS)) url.searchParams.set(option, String(ms));
    const smtp = nodemailer.createTransport(url.href, { from });
    return (mail) => smtp.sendMail(mail);
  }

  const folder = path.join(dataDir, 'mail');
  const composer = nodemailer.createTransport({ streamTransport: true, buffer: true, newline: 'windows' });
  return async (mail, name) => {
    const draft = path.join(folder, `${name}.draft`);
    await fs.mkdir(folder, { recursive: true });
    await fs.writeFile(draft, (await composer.sendMail({ from, ...mail })).message, { flush: true });
    await fs.rename(draft, path.join(folder, `${name}.eml`));
  };
}
