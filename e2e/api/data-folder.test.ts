/** One case of each kind. `e2e/storage` has the rest. */
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { parlor } from '../support/command';
import { cutInHalf, empty, entriesOf, releasedStorage, remove, stateOf } from '../support/data-folders';
import { playOnReleased } from '../support/released';

/** In the released folder. */
const STEP_FILE = 'database/base/5/16466';

it('opens a released folder whole without its empty directories, and then changes no damaged one', async () => {
  const { scratch, start } = await releasedStorage();
  const at = (name: string) => path.join(scratch.dataDir, name);
  for (const folder of entriesOf(at('.')).map(at).reverse())
    if (fs.statSync(folder).isDirectory() && entriesOf(folder).length === 0) remove(folder);
  const server = await start();
  await playOnReleased(server.url);
  await server.stop();

  const expectRefusal = (cause: string) =>
    expect(start()).rejects.toMatchObject({ exitCode: 1, stderr: expect.stringMatching(`^.*${cause}.*\n$`) });
  remove(at('database/PG_VERSION'));
  cutInHalf(at(STEP_FILE));
  const before = stateOf(at('database'));
  await expectRefusal(`PG_VERSION is missing; base/5/\\d+ has \\d+ of its`);
  expect(await parlor(scratch, 'backup', at('site.gz'))).toMatch(
    /^failed: [^]*^Step has lost rows[^]*^Wrote/m,
  );
  expect(stateOf(at('database'))).toEqual(before);

  empty(at('database'));
  await expectRefusal('its database is missing');
  expect(entriesOf(at('database'))).toEqual([]);
});
