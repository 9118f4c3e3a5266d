import type { Db, Transaction } from '../db/database';
import { newId } from '../ids';

/** `confirm` is for classic players, and `verify` for an account. */
export const MAIL_LINKS = ['confirm', 'verify', 'unsubscribe'] as const;
export type MailLink = (typeof MAIL_LINKS)[number];

export function mailLink(ownUrl: URL, link: MailLink, token: string): string {
  return new URL(`/api/mail/${link}/${token}`, ownUrl).href;
}

export async function knowAddress(tx: Transaction, address: string): Promise<void> {
  await tx.mailAddress.createMany({ data: { address, token: newId() }, skipDuplicates: true });
}

/** Lets mail go to an address whose owner has asked for it. */
export async function admitMail(tx: Transaction, address: string): Promise<void> {
  await knowAddress(tx, address);
  await tx.mailAddress.updateMany({ where: { address }, data: { confirmed: true } });
}

/**
 * Confirming agrees to mail about the classic players that have given the address so far. A stranger who gives it
 * later gains nothing by that. Unsubscribing stops accounts' mail as well. False for a token that no address has.
 */
export function followLink(db: Db, link: 'confirm' | 'unsubscribe', token: string): Promise<boolean> {
  const confirmed = link === 'confirm';
  return db.$transaction(async (tx) => {
    const [found] = await tx.mailAddress.updateManyAndReturn({ where: { token }, data: { confirmed } });
    if (!found) return false;
    const where = { email: found.address };
    await tx.classicPlayer.updateMany({ where, data: { mailed: confirmed } });
    if (!confirmed) await tx.account.updateMany({ where, data: { byMail: false } });
    return true;
  });
}
