import fs from 'node:fs/promises';
import path from 'node:path';
import PostalMime from 'postal-mime';
import { DAY_MS } from '../../../match/durations';
import { ifGone } from '../base/if-gone';

/** As long as the longest-lived link in a mail holds. */
const KEPT_MS = 7 * DAY_MS;

/** Where mail goes on a site with no SMTP server. A file's name starts with its mail's time. */
export class MailFolder {
  private readonly folder: string;
  /** By file name, so that each file is read once. */
  private readers = new Map<string, string>();

  constructor(dataDir: string) {
    this.folder = path.join(dataDir, 'mail');
  }

  async write(name: string, message: Buffer): Promise<void> {
    const draft = path.join(this.folder, `${name}.draft`);
    await fs.mkdir(this.folder, { recursive: true });
    await fs.writeFile(draft, message, { flush: true });
    await fs.rename(draft, path.join(this.folder, `${name}.eml`));
  }

  /** Deletes the mail that is old, or whose address is not among those that `inUse` picks. */
  async prune(now: number, inUse: (addresses: string[]) => Promise<Set<string>>): Promise<void> {
    const readers = new Map<string, string>();
    for (const name of (await fs.readdir(this.folder).catch(ifGone)) ?? []) {
      const sentAt = /^(\d+)-\d+\.(eml|draft)$/.exec(name)?.[1];
      if (sentAt === undefined) continue;
      if (now - Number(sentAt) > KEPT_MS) await this.delete(name);
      else if (name.endsWith('.eml'))
        readers.set(name, this.readers.get(name) ?? (await this.readerOf(name)));
    }
    this.readers = readers;
    const kept = await inUse([...new Set(readers.values())]);
    for (const [name, address] of readers) if (!kept.has(address)) await this.delete(name);
  }

  private async readerOf(name: string): Promise<string> {
    const message = await fs.readFile(path.join(this.folder, name)).catch(ifGone);
    return (await PostalMime.parse(message ?? '')).to?.[0]?.address ?? '';
  }

  private delete(name: string): Promise<void> {
    return fs.rm(path.join(this.folder, name), { force: true });
  }
}
