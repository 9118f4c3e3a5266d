import type { Db } from '../db/database';

export const MAIL_LINKS = ['confirm', 'unsubscribe'] as const;
export type MailLink = (typeof MAIL_LINKS)[number];

export function mailLink(ownUrl: URL, link: MailLink, token: string): string {
  return new URL(`/api/mail/${link}/${token}`, ownUrl).href;
}

/**
 * Confirming agrees to mail about the players that have given the address so far. A stranger who gives it later
 * gains nothing by that. False for a token that no address has.
 */
export function followLink(db: Db, link: MailLink, token: string): Promise<boolean> {
  const confirmed = link === 'confirm';
  return db.$transaction(async (tx) => {
    const [found] = await tx.mailAddress.updateManyAndReturn({ where: { token }, data: { confirmed } });
    if (found)
      await tx.classicPlayer.updateMany({ where: { email: found.address }, data: { mailed: confirmed } });
    return found !== undefined;
  });
}
