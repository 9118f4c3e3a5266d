import type { Db } from '../../platform/db/db';
import { addressOfToken, followLink, type MailLink } from '../../platform/mail/addresses';
import type { Emails } from './emails';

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

/** What the button behind a mail's link does, and what its page says before and afterwards. */
export class MailLinks {
  constructor(
    private readonly db: Db,
    private readonly emails: Emails,
  ) {}

  /** Null for a link that is dead. Unsubscribing is undone by its own link. */
  async offer(link: MailLink, token: string, callerId?: string): Promise<Offer | null> {
    if (link === 'verify') {
      const offer = await this.emails.offer(token, callerId);
      return offer && { link, ...offer };
    }
    const address = await addressOfToken(this.db, token);
    if (!address) return null;
    if (link === 'confirm') return { link };
    return { link: address.unsubscribed ? 'resubscribe' : 'unsubscribe' };
  }

  async follow(link: MailLink, token: string, callerId?: string): Promise<MailOutcome | 'needs-sign-in'> {
    if (link !== 'verify') return (await followLink(this.db, link, token)) ? OUTCOME_OF[link] : 'unknown';
    const confirmed = await this.emails.confirm(token, callerId);
    if (!confirmed) return 'unknown';
    if (typeof confirmed === 'string') return confirmed;
    return confirmed.byMail ? 'confirmed' : 'confirmed-quietly';
  }
}
