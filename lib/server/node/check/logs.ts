import pg from 'pg';
import type { Match } from '../../platform/db/generated/client';
import { attempt, readAround, readTable, type Report } from '../../platform/storage/salvage';
import { startMatch } from '../../../match/state';
import { termsOf } from '../../play/match-state/live-match';
import { fold } from '../../play/match-state/load';
import { fromRow, type StoredStep } from '../../play/match-state/step-row';
import { rulesOf } from '../../play/match-state/match-row';

type Stored = Pick<Match, 'id' | 'settings' | 'opening' | 'isReturn' | 'status' | 'winner' | 'reason'> & {
  startedAt: number;
};

/** Rows are read whole, as JSON, because the data of an earlier version lacks the later columns. */
const MATCH = `id, settings, status, winner, reason, (extract(epoch FROM "startedAt") * 1000)::float8 AS "startedAt",
  to_jsonb("Match") ->> 'opening' AS opening, coalesce((to_jsonb("Match") -> 'isReturn')::boolean, false) AS "isReturn"`;
const STEP = `to_jsonb(s) || jsonb_build_object('at', extract(epoch FROM at) * 1000)`;

/** Bounds the steps that are in memory at once. */
const MATCHES_A_READ = 50;

function selectLogs(matches: Stored[]): string {
  return `
    SELECT id, (
      SELECT coalesce(json_agg(${STEP} ORDER BY seq), '[]') FROM "Step" s WHERE "matchId" = id
    ) AS steps FROM unnest(ARRAY[${matches.map(({ id }) => pg.escapeLiteral(id)).join()}]) id`;
}

function describe({ status, winner, reason }: Pick<Stored, 'status' | 'winner' | 'reason'>): string {
  return status === 'over'
    ? `${winner === null ? 'a tie' : `a win for seat ${winner}`} by ${String(reason)}`
    : status;
}

/** Throws what is wrong with a match's log. */
function replay(match: Stored, steps: StoredStep[]): void {
  const { id, startedAt } = match;
  const gap = steps.length === 0 ? 0 : steps.findIndex(({ seq }, index) => seq !== index);
  if (gap >= 0) throw new Error(`its log lacks step ${gap}`);
  const terms = termsOf(rulesOf(match));
  const { status, result } = steps
    .slice(1)
    .reduce((state, step) => fold({ id, terms }, state, fromRow(step)), startMatch(terms, startedAt));
  const [stored, played] = [match, { status, winner: null, reason: null, ...result }].map(describe);
  if (stored !== played)
    throw new Error(`it is stored as ${String(stored)}, but its log ends as ${String(played)}`);
}

/** Plays every match again by the rules, and compares the end with the stored result. Returns how many there are. */
export async function replayLogs(session: pg.Pool, report: Report, progress: Report): Promise<number> {
  const counted = await attempt(session, 'the matches', report, (client) =>
    client.query<{ total: number }>('SELECT count(*)::int AS total FROM "Match"'),
  );
  const total = counted?.rows[0]?.total ?? Infinity;
  const tenths = (count: number): number => Math.floor((count * 10) / total);
  const fault = ({ id }: Stored, error: unknown): void => report(`Match ${id}: ${(error as Error).message}`);
  let done = 0;
  for await (const rows of readTable<Stored>(session, 'Match', MATCH, report)) {
    while (rows.length > 0) {
      const matches = rows.splice(0, MATCHES_A_READ);
      for await (const logs of readAround<Stored, { id: string; steps: StoredStep[] }>(
        session,
        matches,
        selectLogs,
        fault,
      )) {
        for (const { id, steps } of logs) {
          const match = matches.find((each) => each.id === id) as Stored;
          try {
            replay(match, steps);
          } catch (error) {
            fault(match, error);
          }
        }
      }
      const before = tenths(done);
      done += matches.length;
      if (tenths(done) > before)
        progress(`Replayed ${done.toLocaleString('en')} of ${total.toLocaleString('en')} matches…`);
    }
  }
  return done;
}
