import type { Feature } from '../feature';
import { PlayerFiles } from './player-files';
import { Sanctions, type Neighbours, type SanctionNeeds } from './sanctions';

/** What moderators see of players and do to them. It works through other features, which keep the rows. */
export class Moderation implements Feature {
  readonly sanctions: Sanctions;
  readonly files: PlayerFiles;
  readonly jobs = [];
  readonly userData = {};

  constructor(needs: SanctionNeeds, features: Neighbours) {
    this.sanctions = new Sanctions(needs, features);
    this.files = new PlayerFiles(needs, features.reports);
  }
}
