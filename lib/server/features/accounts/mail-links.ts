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
  'unknown',
] as const;
type MailOutcome = (typeof MAIL_OUTCOMES)[number];

const OUTCOME_OF = {
  confirm: 'confirmed',
  unsubscribe: 'unsubscribed',
  resubscribe: 'resubscribed',
} as const;

/** The link that the page's button follows, or null for one that is dead. Unsubscribing is undone by its own link. */
export async function offerOf(
  { db, accounts }: LinkNeeds,
  link: MailLink,
  token: string,
): Promise<MailLink | null> {
  if (link === 'verify') return (await accounts.emails.canConfirm(token)) ? link : null;
  const address = await addressOfToken(db, token);
  if (!address) return null;
  if (link === 'confirm') return link;
  return address.unsubscribed ? 'resubscribe' : 'unsubscribe';
}

export async function follow(
  { db, accounts }: LinkNeeds,
  link: MailLink,
  token: string,
): Promise<MailOutcome> {
  if (link !== 'verify') return (await followLink(db, link, token)) ? OUTCOME_OF[link] : 'unknown';
  const confirmed = await accounts.emails.confirm(token);
  if (!confirmed) return 'unknown';
  return confirmed.byMail ? 'confirmed' : 'confirmed-quietly';
}
