import fs from 'node:fs';
import { expect, it } from 'vitest';
import { emptyStorage, inDatabase } from '../../../../e2e/support/backups';
import { RELEASED } from '../../../../e2e/support/released';
import { environmentFor } from '../../../../scripts/launch';
import { readConfig } from '../../platform/config/config';
import { restore } from '../backup/restore';
import { replayLogs } from './logs';
import { auditRatings } from './ratings';

const id = RELEASED.finished.reversi;
const STEPS = `"Step" WHERE "matchId" = '${id}'`;
const GUEST = `"userId" = '${RELEASED.guest.id}'`;

/** An entry that belongs to no match, as when a guest registers. */
const ADJUST = `
  INSERT INTO "RatingChange" ("userId", game, number, reason, before, after)
  SELECT "userId", game, games + 1, 'any', elo, 1490 FROM "Rating" WHERE ${GUEST};
  UPDATE "Rating" SET elo = 1490, adjustments = 1 WHERE ${GUEST}`;

const FAULTS: [statement: string, finding: string][] = [
  [`${ADJUST}; UPDATE "Rating" SET adjustments = 0`, 'is not what its ledger ends on'],
  [`DELETE FROM ${STEPS}`, `${id}: its log lacks step 0`],
  [`DELETE FROM ${STEPS} AND seq = 4`, `${id}: its log lacks step 4`],
  [`DELETE FROM ${STEPS} AND seq > 4`, 'stored as a win for seat 0 by score, but its log ends as playing'],
  [
    `UPDATE "Step" SET action = '{"type":"place","cell":"a1"}' WHERE "matchId" = '${id}' AND seq = 3`,
    `Step 3 of match ${id} breaks`,
  ],
  [
    `UPDATE "Match" SET winner = NULL WHERE id = '${id}'`,
    'stored as a tie by score, but its log ends as a win',
  ],
  [`DELETE FROM "RatingChange" WHERE "matchId" = '${id}'`, `${id} has no entry in the ledger`],
  [`UPDATE "Match" SET unrated0 = 'casual' WHERE id = '${id}'`, `${id} has an undue entry`],
  [
    `UPDATE "RatingChange" SET after = after + 1 WHERE "matchId" = '${id}'`,
    `${id} changed a rating by other than`,
  ],
  [`UPDATE "RatingChange" SET after = 1400 WHERE ${GUEST}`, 'changed a rating by other than'],
  [`UPDATE "RatingChange" SET before = 1499 WHERE ${GUEST}`, 'breaks at entry 1'],
  [`UPDATE "RatingChange" SET number = 2 WHERE ${GUEST}`, 'breaks at entry 2'],
  [`UPDATE "Rating" SET elo = elo + 1 WHERE ${GUEST}`, 'is not what its ledger ends on'],
  [`UPDATE "Rating" SET games = 0 WHERE ${GUEST}`, 'is not what its ledger ends on'],
  [`DELETE FROM "Rating" WHERE ${GUEST}`, 'is not what its ledger ends on'],
  [`UPDATE "Rating" SET ties = 1 WHERE ${GUEST}`, 'are not those of their matches'],
];

it('finds nothing in a whole site, and names each kind of fault', async () => {
  const scratch = await emptyStorage();
  await restore(readConfig(environmentFor(scratch)), fs.createReadStream(RELEASED.backup));
  await inDatabase(scratch, async (session) => {
    const progress: string[] = [];
    async function findingsAfter(statement: string) {
      const findings: string[] = [];
      await session.query(`BEGIN; ${statement}`);
      await replayLogs(
        session,
        (line) => findings.push(line),
        (line) => progress.push(line),
      );
      await auditRatings(session, (line) => findings.push(line));
      await session.query('ROLLBACK');
      return findings.join('\n');
    }
    expect([await findingsAfter(''), progress]).toEqual(['', ['Replayed 11 of 11 matches…']]);
    expect(await findingsAfter(ADJUST)).toBe('');
    for (const [statement, finding] of FAULTS)
      expect(await findingsAfter(statement), statement).toContain(finding);
  });
});
