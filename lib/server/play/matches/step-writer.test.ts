import { expect, it } from 'vitest';
import { TestSite } from '../../../../e2e/support/test-site';
import type { StepRow } from '../match-state/step-row';
import { StepWriter } from './step-writer';

const site = new TestSite();

const row = (matchId: string, extra: Partial<StepRow> = {}): StepRow => ({
  matchId,
  seq: 1,
  type: 'action',
  seat: 0,
  action: { cell: 'd3' },
  at: site.time + 123,
  spentMs: 5,
  lagMs: 0,
  toAct: [0, 1],
  ...extra,
});

it('commits the steps that wait together in one transaction', async () => {
  const writer = new StepWriter(site.db.$statements);
  const stored = await Promise.all(['a', 'b', 'c'].map((id) => writer.append(row(`together ${id}`))));

  expect(stored).toEqual([true, true, true]);
  expect(
    await site.db.$queryRaw`SELECT DISTINCT xmin::text FROM "Step" WHERE "matchId" LIKE 'together%'`,
  ).toHaveLength(1);
  expect(await site.db.step.findFirst({ where: { matchId: 'together a' } })).toEqual({
    ...row('together a'),
    at: new Date(site.time + 123),
  });
});

it('lets neither a taken key nor a bad row fail its neighbours', async () => {
  const writer = new StepWriter(site.db.$statements);
  await writer.append(row('taken'));
  const rows = [row('left'), row('taken'), row('bad', { action: { cell: '\0' } }), row('right')];
  const outcomes = await Promise.allSettled(rows.map((each) => writer.append(each)));

  expect(outcomes.map((outcome) => (outcome.status === 'fulfilled' ? outcome.value : 'failed'))).toEqual([
    true,
    false,
    'failed',
    true,
  ]);
});
