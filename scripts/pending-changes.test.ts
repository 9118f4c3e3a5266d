import { expect, it } from 'vitest';
import { pendingChanges } from './pending-changes';

it('finds that the migrations match the schema', async () => {
  expect(await pendingChanges()).toBeNull();
});
