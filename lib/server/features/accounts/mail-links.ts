/** What the button behind a mail's link does, and what its page says before and afterwards. */
import { addressOfToken, followLink, type MailLink } from '../../platform/mail/addresses';
import type { Needs } from '../feature';
import type { Accounts } from './accounts';

type LinkNeeds = Needs<'db'> & { accounts: Accounts };

export const MAIL_OUTCOMES = [
  'confirmed',
  'confirmed-quietly',
  'unsubscribed',
  'resubscribed',
  'barred',
  'unknown',
] as const;
type MailOutcome = (typeof MAIL_OUTCOMES)[number];

const OUTCOME_OF = {
  confirm: 'confirmed',
  unsubscribe: 'unsubscribed',
  resubscribe: 'resubscribed',
} as const;

export interface Offer {
  /** The link that the page's button follows. */
  link: MailLink;
  /** The account to sign in to first. */
  signInAs?: string;
}

/** Null for a link that is dead. Unsubscribing is undone by its own link. */
export async function offerOf(
  { db, accounts }: LinkNeeds,
  link: MailLink,
  token: string,
  callerId?: string,
): Promise<Offer | null> {
  if (link === 'verify') {
    const offer = await accounts.emails.offer(token, callerId);
    return offer && { link, ...offer };
  }
  const address = await addressOfToken(db, token);
  if (!address) return null;
  if (link === 'confirm') return { link };
  return { link: address.unsubscribed ? 'resubscribe' : 'unsubscribe' };
}

export async function follow(
  { db, accounts }: LinkNeeds,
  link: MailLink,
  token: string,
  callerId?: string,
): Promise<MailOutcome | 'needs-sign-in'> {
  if (link !== 'verify') return (await followLink(db, link, token)) ? OUTCOME_OF[link] : 'unknown';
  const confirmed = await accounts.emails.confirm(token, callerId);
  if (!confirmed) return 'unknown';
  if (typeof confirmed === 'string') return confirmed;
  return confirmed.byMail ? 'confirmed' : 'confirmed-quietly';
}
