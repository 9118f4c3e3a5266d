import fs from 'node:fs';
import path from 'node:path';
import { syncPath } from '../base/sync-path';
import { databaseFolder, draftFolder, hasDatabase } from '../config/data-folder';
import { withEngineOf, type Engine } from '../db/engine';
import { initialise, runEngine } from './engine';
import { lockFolder } from './folder-lock';
import { Inventory, readInventory } from './inventory';
import { copyDatabase } from './snapshot';

/** A folder whose creation was cut short would never open, so it gets its name only once it is whole. */
async function create(dataDir: string): Promise<void> {
  const [draft, folder] = [draftFolder(dataDir), databaseFolder(dataDir)];
  // The draft itself stays, so that a kill now does not look like a site that has lost its database.
  for (const name of fs.readdirSync(draft)) fs.rmSync(path.join(draft, name), { recursive: true });
  await initialise(draft);
  Inventory.of(draft);
  fs.renameSync(draft, folder);
  syncPath(dataDir);
}

/**
 * Opens a data folder's database, or creates one where there is none. Without an inventory only reading it can tell
 * whether it is whole, and that changes its files. So `vet` is first given a copy, and throws to refuse it.
 */
export async function startEmbeddedEngine(
  dataDir: string,
  progress: (line: string) => void,
  vet: (copy: Engine) => Promise<unknown>,
): Promise<Engine> {
  const [draft, folder] = [draftFolder(dataDir), databaseFolder(dataDir)];
  const clearDraft = (): void => fs.rmSync(draft, { recursive: true, force: true });
  if (!hasDatabase(dataDir)) fs.mkdirSync(draft, { recursive: true });
  const unlock = await lockFolder(dataDir);
  try {
    if (!hasDatabase(dataDir)) {
      progress(`Creating the database in ${dataDir}…`);
      await create(dataDir);
    }
    clearDraft();
    if (!readInventory(folder)) {
      progress(`Checking the database in ${dataDir}…`);
      await copyDatabase(folder, draft)
        .then(() => withEngineOf(runEngine(dataDir, draft), vet))
        .finally(clearDraft);
    }
    const engine = await runEngine(dataDir);
    return { ...engine, stop: () => engine.stop().then(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
