import type { Db, Transaction } from '../db/db';
import type { MailAddress } from '../db/generated/client';
import { isId, newId } from '../base/ids';

/** `confirm` is for classic players, and `verify` for an account. */
const MAIL_LINKS = ['confirm', 'verify', 'unsubscribe', 'resubscribe'] as const;
export type MailLink = (typeof MAIL_LINKS)[number];

export function isMailLink(name: string): name is MailLink {
  return MAIL_LINKS.some((link) => link === name);
}

export function mailLinkPath(link: MailLink, token: string): string {
  return `/api/mail/${link}/${encodeURIComponent(token)}`;
}

/** The page with the link's button. */
export function mailPagePath(link: string, token: string): string {
  return `/mail/${link}/${encodeURIComponent(token)}`;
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
  await tx.mailAddress.updateMany({ where: { address }, data: { confirmed: true, unsubscribed: false } });
}

export async function hasUnsubscribed(tx: Transaction, address: string): Promise<boolean> {
  return (await tx.mailAddress.count({ where: { address, unsubscribed: true } })) > 0;
}

/** Those of the addresses that an account or a classic player has. */
export async function addressesInUse(tx: Transaction, addresses: string[]): Promise<Set<string>> {
  const given = { in: addresses };
  const accounts = await tx.account.findMany({
    where: { OR: [{ email: given }, { pendingEmail: given }] },
    select: { email: true, pendingEmail: true },
  });
  const players = await tx.classicPlayer.findMany({ where: { email: given }, select: { email: true } });
  const used = new Set([...accounts, ...players].flatMap((owner) => Object.values(owner)));
  return new Set(addresses.filter((address) => used.has(address)));
}

/** The address that a link to confirm, unsubscribe or resubscribe was sent to. */
export async function addressOfToken(db: Db, token: string): Promise<MailAddress | null> {
  return isId(token) ? db.mailAddress.findUnique({ where: { token } }) : null;
}

/**
 * Confirming agrees to mail about the classic players that have given the address so far. A stranger who gives it
 * later gains nothing by that. Unsubscribing also switches mail off for the accounts that have confirmed the address.
 * Resubscribing only lets links to confirm it through again. False for a token that no address has.
 */
export async function followLink(db: Db, link: Exclude<MailLink, 'verify'>, token: string): Promise<boolean> {
  if (!isId(token)) return false;
  const unsubscribed = link === 'unsubscribe';
  const confirmed = link === 'resubscribe' ? undefined : !unsubscribed;
  return db.$transaction(async (tx) => {
    const [found] = await tx.mailAddress.updateManyAndReturn({
      where: { token },
      data: { confirmed, unsubscribed },
    });
    if (!found) return false;
    const email = found.address;
    if (confirmed !== undefined)
      await tx.classicPlayer.updateMany({ where: { email }, data: { mailed: confirmed } });
    if (unsubscribed)
      await tx.account.updateMany({ where: { email, emailConfirmed: true }, data: { byMail: false } });
    return true;
  });
}
