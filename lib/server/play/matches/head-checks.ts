import { ok, type Result } from '../../../protocol/refusal';
import type { Sql } from '../../platform/db/sql';
import type { Statements } from '../../platform/db/statements';
import type { LiveMatch } from '../match-state/live-match';
import { selectSteps } from '../match-state/step-row';

/** Proves cached matches current. A match's readers share a check that has yet to leave, so a crowd costs one. */
export class HeadChecks {
  private readonly unsent = new Map<LiveMatch, Promise<Result<LiveMatch>>>();

  constructor(
    private readonly statements: Statements,
    /** For a match whose log has steps that the copy lacks. */
    private readonly refresh: (id: string) => Promise<Result<LiveMatch>>,
  ) {}

  current(match: LiveMatch): Promise<Result<LiveMatch>> {
    const check = this.unsent.get(match) ?? this.check(match);
    this.unsent.set(match, check);
    return check;
  }

  private async check(match: LiveMatch): Promise<Result<LiveMatch>> {
    let hasLeft = false;
    const compose = (): Sql => {
      hasLeft = this.unsent.delete(match);
      return selectSteps(match.id, match.state.seq);
    };
    const later = await this.statements.grouped(compose).finally(() => hasLeft || this.unsent.delete(match));
    return later.length === 0 ? ok(match) : this.refresh(match.id);
  }
}
