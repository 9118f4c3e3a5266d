import type { Feature } from '../feature';
import { PlayerFiles } from './player-files';
import type { RefundNeeds } from './refunds';
import { Sanctions, type Neighbours } from './sanctions';

/** What moderators see of players and do to them. It works through other features, which keep the rows. */
export class Moderation implements Feature {
  readonly sanctions: Sanctions;
  readonly files: PlayerFiles;
  readonly jobs = [];
  readonly userData = {};

  constructor(needs: RefundNeeds, features: Neighbours) {
    this.sanctions = new Sanctions(needs, features);
    this.files = new PlayerFiles(needs, features.reports);
  }
}
