import { cacheOf } from '../../platform/base/cache';
import { seatOf, type LiveMatch } from '../match-state/live-match';

const MOST_PLAYING = 20_000;
const MOST_FINISHED = 500;

/** The matches in this node's memory. Finished ones are kept apart, so that browsing them evicts none in play. */
export class MatchCache {
  /** Matches that may hold a step which nobody was told of. */
  readonly inDoubt = cacheOf<true>(MOST_PLAYING);
  private readonly playing = cacheOf<LiveMatch>(MOST_PLAYING);
  private readonly finished = cacheOf<LiveMatch>(MOST_FINISHED);

  private drops = 0;

  get(id: string): LiveMatch | undefined {
    return this.playing.get(id) ?? this.finished.get(id);
  }

  set(match: LiveMatch): void {
    const isPlaying = match.state.status === 'playing';
    if (!isPlaying) this.playing.delete(match.id);
    (isPlaying ? this.playing : this.finished).set(match.id, match);
  }

  /** Files a match that has moved on, unless it was dropped meanwhile as deleted or as showing an old name. */
  refile(match: LiveMatch): void {
    if (this.get(match.id) === match) this.set(match);
  }

  /** Keeps what `load` gives, unless something was dropped meanwhile, which may have been this match. */
  async fill(load: () => Promise<LiveMatch | null>): Promise<LiveMatch | null> {
    const { drops } = this;
    const match = await load();
    if (match && drops === this.drops) this.set(match);
    return match;
  }

  delete(id: string): void {
    this.drops++;
    this.playing.delete(id);
    this.finished.delete(id);
  }

  /** Drops the matches that show a user's old name. */
  deletePlayer(userId: string): void {
    this.drops++;
    for (const match of [...this.playing.values(), ...this.finished.values()])
      if (seatOf(match, userId) !== null) this.delete(match.id);
  }
}
