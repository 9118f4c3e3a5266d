import type { Db, Transaction } from '../db/db';
import { newId } from '../base/ids';

/** `confirm` is for classic players, and `verify` for an account. */
const MAIL_LINKS = ['confirm', 'verify', 'unsubscribe'] as const;
export type MailLink = (typeof MAIL_LINKS)[number];

export function isMailLink(name: string): name is MailLink {
  return MAIL_LINKS.some((link) => link === name);
}

export function mailLinkPath(link: MailLink, token: string): string {
  return `/api/mail/${link}/${encodeURIComponent(token)}`;
}

export function mailLink(ownUrl: URL, link: MailLink, token: string): string {
  return new URL(mailLinkPath(link, token), ownUrl).href;
}

export async function knowAddress(tx: Transaction, address: string): Promise<void> {
  await tx.mailAddress.createMany({ data: { address, token: newId() }, skipDuplicates: true });
}

/** Lets mail go to an address whose owner has asked for it. */
export async function admitMail(tx: Transaction, address: string): Promise<void> {
  await knowAddress(tx, address);
  await tx.mailAddress.updateMany({ where: { address }, data: { confirmed: true } });
}

/** Those of the addresses that an account or a classic player has. */
export async function addressesInUse(tx: Transaction, addresses: string[]): Promise<Set<string>> {
  const search = { where: { email: { in: addresses } }, select: { email: true } };
  const owners = [...(await tx.account.findMany(search)), ...(await tx.classicPlayer.findMany(search))];
  return new Set(owners.flatMap(({ email }) => email ?? []));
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
