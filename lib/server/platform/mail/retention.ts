import { DAY_MS, MINUTE_MS } from '../../../match/durations';
import type { Basics, OpenTransaction } from '../db/db';
import { every, type Duties } from '../duties/duties';
import { addressesInUse } from './addresses';
import type { MailFolder } from './mail-folder';

/** How long mail and addresses are kept, in the database and as files. */
export class MailRetention implements Duties {
  readonly jobs = [every(MINUTE_MS, 'clearing sent mail', () => this.clearSent())];

  constructor(
    private readonly context: Basics,
    private readonly folder: MailFolder,
  ) {}

  /** Erases an address and its mail, unless another player has given it too. `isOwn` says that its giver confirmed it. */
  async forget(tx: OpenTransaction, address: string, isOwn: boolean): Promise<void> {
    if ((await addressesInUse(tx, [address])).size > 0) return;
    // Any other may be a stranger's. Its emptied mail caps what they get for a day, and then it goes unless it has unsubscribed.
    await tx.mailAddress.deleteMany({ where: isOwn ? { address } : { address, confirmed: true } });
    await tx.mail.updateMany({ where: { address }, data: { dueAt: null, subject: '', text: '' } });
    // Other nodes' folders, and this one if that fails, are left to the job.
    tx.afterCommit(() =>
      this.pruneFiles().catch((error: unknown) =>
        this.context.log.error({ err: error }, 'mail files were not cleared'),
      ),
    );
  }

  async clearSent(): Promise<void> {
    const { db, now } = this.context;
    await db.mail.deleteMany({ where: { dueAt: null, createdAt: { lt: new Date(now() - DAY_MS) } } });
    await db.mailAddress.deleteMany({
      where: { confirmed: false, invited: false, unsubscribed: false, mails: { none: {} } },
    });
    await this.pruneFiles();
  }

  private pruneFiles(): Promise<void> {
    const { db, now } = this.context;
    return this.folder.prune(now(), (addresses) => addressesInUse(db, addresses));
  }
}
