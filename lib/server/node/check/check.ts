import { StartError } from '../../platform/base/start-error';
import { loadSettings } from '../../platform/config/settings';
import { missingMigrations } from '../../platform/storage/migrate';
import { readSite } from '../backup/read-site';
import { auditRatings } from './ratings';
import { replayLogs } from './logs';

/** Prints each fault as it is found, and its progress on standard error. It changes nothing. */
export async function checkCommand(): Promise<void> {
  let faults = 0;
  const report = (finding: string): void => {
    faults++;
    console.log(`${finding}.`);
  };
  console.error('Reading every table and index…');
  const matches = await readSite(loadSettings(), report, async (session, migrations) => {
    await missingMigrations('The database', migrations);
    const replayed = await replayLogs(session, report, console.error);
    console.error('Auditing the ratings…');
    await auditRatings(session, report);
    return replayed.toLocaleString('en');
  });
  if (faults > 0) {
    throw new StartError(
      `Faults found: ${faults.toLocaleString('en')}. Restore the last backup that is whole, or save what is left with \`parlor backup FILE\`.`,
    );
  }
  console.log(`No fault found. Matches replayed: ${matches}.`);
}
