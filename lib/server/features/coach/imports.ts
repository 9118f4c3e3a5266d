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
    const takeIn = async (): Promise<Result<JsonBytes>> => {
      const file = await upload.read();
      if (!file.ok) return file;

      const allowed = await limits.consume('importedKilobytes', address, kilobytesIn(file.value.length));
      return allowed.ok
        ? this.turns.run(caller, () => threads.importFile({ file: file.value, locale }))
        : allowed;
    };
    return this.memory.run(caller, takeIn, Math.max(kilobytesIn(upload.mostBytes), LEAST_KILOBYTES));
  }
}
