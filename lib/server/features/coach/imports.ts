import type { Locale } from '../../../protocol/locale';
import type { Result } from '../../../protocol/refusal';
import type { Upload } from '../../../protocol/route-spec';
import { networkOf } from '../../platform/base/network';
import { JobQueue } from '../../platform/limits/job-queue';
import type { JsonBytes } from '../../platform/threads/import-file';
import type { Needs } from '../feature';

/** In kilobytes, of the files that are arriving, waiting or being read. */
const IN_MEMORY = { atOnce: Infinity, ofAll: 64 * 1024, ofCaller: 24 * 1024 };
/** A small file counts for more than its size, which bounds the number of requests too. */
const LEAST_KILOBYTES = 32;
/** A file takes its turn only once it has arrived, so that a slow upload holds up no other. */
const IN_TURN = { atOnce: 1, ofAll: Infinity, ofCaller: Infinity };

const kilobytesIn = (bytes: number): number => Math.ceil(bytes / 1024);

/** Reads files of records in a thread, one at a time. Nothing is stored. */
export class Imports {
  private readonly memory: JobQueue;
  private readonly turns: JobQueue;

  constructor(private readonly needs: Needs<'limits' | 'threads'>) {
    this.memory = new JobQueue(IN_MEMORY, needs.limits.enabled);
    this.turns = new JobQueue(IN_TURN, needs.limits.enabled);
  }

  /** A file for which there is no room is refused unread, and does not count against the minute's kilobytes. */
  read(address: string, upload: Upload, locale: Locale): Promise<Result<JsonBytes>> {
    const { limits, threads } = this.needs;
    const caller = networkOf(address);
    const charged = (bytes: number, work: () => Promise<Result<JsonBytes>>): Promise<Result<JsonBytes>> =>
      limits
        .consume('importedKilobytes', address, kilobytesIn(bytes))
        .then((allowed) => (allowed.ok ? work() : allowed));
    // A length that is known is charged before the file is read, so that a caller past the limit costs nothing.
    const declared = upload.isDeclared ? upload.mostBytes : 0;
    const takeIn = (): Promise<Result<JsonBytes>> =>
      charged(declared, async () => {
        const file = await upload.read();
        if (!file.ok) return file;
        return charged(file.value.length - declared, () =>
          this.turns.run(caller, () => threads.importFile({ file: file.value, locale })),
        );
      });
    return this.memory.run(caller, takeIn, Math.max(kilobytesIn(upload.mostBytes), LEAST_KILOBYTES));
  }
}
