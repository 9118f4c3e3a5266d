import type { Sql } from '../../platform/db/sql';
import type { Statements } from '../../platform/db/statements';
import { isRolledBack, isUniqueViolation } from '../../platform/failures/sql-state';
import { insertAllSteps, insertSteps, type StepRow } from '../match-state/step-row';

const MAX_BATCH = 1000;

interface Waiting {
  row: StepRow;
  resolve: (stored: boolean) => void;
  reject: (error: unknown) => void;
}

/** Puts all the steps of one group commit into one INSERT. */
export class StepWriter {
  /** The batch that is still taking steps. */
  private open: Waiting[] | null = null;
  /** Looking for each key before writing it costs a quarter more, so that starts with the first race that is lost. */
  private hasRivals = false;

  constructor(private readonly statements: Statements) {}

  /** True once the row is durable, false when its `seq` is taken. A rejection leaves the commit in doubt. */
  append(row: StepRow): Promise<boolean> {
    return new Promise((resolve, reject) => {
      if (this.open && this.open.length < MAX_BATCH) this.open.push({ row, resolve, reject });
      else void this.write((this.open = [{ row, resolve, reject }]));
    });
  }

  private close(batch: Waiting[]): StepRow[] {
    if (this.open === batch) this.open = null;
    return batch.map(({ row }) => row);
  }

  private async write(batch: Waiting[]): Promise<void> {
    const isContested = this.hasRivals;
    const compose = (): Sql => (isContested ? insertSteps : insertAllSteps)(this.close(batch));
    try {
      const stored = await this.statements.grouped<{ matchId: string }>(compose);
      const won = new Set(stored.map(({ matchId }) => matchId));
      for (const { row, resolve } of batch) resolve(!isContested || won.has(row.matchId));
    } catch (error) {
      this.close(batch);
      if (!isContested && isUniqueViolation(error)) {
        this.hasRivals = true;
        await this.write(batch);
      } else if (batch.length > 1 && isRolledBack(error)) {
        // Each row tries again alone, so that one bad row does not fail its neighbours.
        for (const waiting of batch) await this.write([waiting]);
      } else {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
