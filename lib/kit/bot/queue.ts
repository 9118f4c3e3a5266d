import type { GameName } from '../../games/registry';
import type { Site } from './site';

/** The bot's ticket for quick play. */
export class Queue {
  /** A ticket is `doubtful` once it may have been used, or dropped while the bot was away. */
  private ticket: 'none' | 'held' | 'doubtful' = 'none';
  private isAsking = false;

  constructor(
    private readonly site: Site,
    private readonly game: GameName,
  ) {}

  get isLeft(): boolean {
    return this.ticket === 'none' && !this.isAsking;
  }

  doubt(): void {
    if (this.ticket === 'held') this.ticket = 'doubtful';
  }

  /** The request that joins or leaves, or null if there is none to make now. */
  steer(isWanted: boolean): Promise<unknown> | null {
    const goal = isWanted ? 'held' : 'none';
    if (this.isAsking || this.ticket === goal) return null;
    [this.ticket, this.isAsking] = [goal, true];
    const asked = isWanted
      ? this.site.call('POST', '/quick-play', { game: this.game })
      : this.site.call('DELETE', '/quick-play');
    return asked.finally(() => (this.isAsking = false));
  }
}
