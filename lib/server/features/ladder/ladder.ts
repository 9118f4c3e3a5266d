import { TOP_LEVEL } from '../../../games/ai';
import { ladderOf } from '../../../games/ladder';
import type { Seat } from '../../../games/seat';
import type { Help } from '../../../match/climb';
import type { Hint, Ladder as LadderReply } from '../../../protocol/ladder';
import { ok, refuse, type Result } from '../../../protocol/refusal';
import { levelOf } from '../../../room/origin';
import type { UserData } from '../../platform/duties/duties';
import { JobSlots } from '../../platform/limits/job-slots';
import { historyOf } from '../../play/match-state/history';
import { seatOf, type LiveMatch } from '../../play/match-state/live-match';
import { readClimb, readHelp } from '../../play/ratings/climbs';
import { mayUseEngineIn } from '../coach/guard';
import type { Feature, Needs } from '../feature';
import { findGame } from '../profiles/find-game';

const HINT_MS = 300;

interface Seated {
  match: LiveMatch;
  seat: Seat;
}

/** A player's place on the ladders against the built-in opponent, and the hints that keep a win from climbing. */
export class Ladder implements Feature {
  readonly jobs = [];
  readonly userData: UserData = {
    Climb: {
      erase: (tx, userId) => tx.climb.deleteMany({ where: { userId } }),
      export: 'It is part of the profile.',
    },
  };
  private readonly slots: JobSlots;

  constructor(private readonly needs: Needs<'db' | 'now' | 'peers' | 'threads' | 'matchStore'>) {
    this.slots = new JobSlots('hint', needs.peers.link);
  }

  async read(userId: string, name: string): Promise<Result<LadderReply>> {
    const game = findGame(name);
    if (!game.ok) return game;
    return ok({ levels: ladderOf(game.value), climb: await readClimb(this.needs.db, userId, game.value) });
  }

  async helpIn(matchId: string, userId: string): Promise<Result<{ help: Help | null }>> {
    const seated = await this.find(matchId, userId);
    return seated.ok ? ok({ help: await readHelp(this.needs.db, seated.value.match) }) : seated;
  }

  async hint(matchId: string, userId: string): Promise<Result<Hint>> {
    const seated = await this.find(matchId, userId);
    return seated.ok ? this.slots.run(userId, () => this.advise(userId, seated.value)) : seated;
  }

  private async find(matchId: string, userId: string): Promise<Result<Seated>> {
    const read = await this.needs.matchStore.read(matchId);
    if (!read.ok) return read;
    const seat = seatOf(read.value, userId);
    if (seat === null) return refuse('not-a-player');
    return levelOf(read.value.settings) === null ? refuse('no-hints') : ok({ match: read.value, seat });
  }

  private async advise(userId: string, { match: live, seat }: Seated): Promise<Result<Hint>> {
    // A copy, so that the guard and the engine see the same position, whatever is played meanwhile.
    const match = { ...live, log: [...live.log] };
    const { id, settings, terms, state } = match;
    if (state.status !== 'playing') return refuse('match-over');
    if (!state.toAct.includes(seat)) return refuse('not-your-turn');
    const allowed = await mayUseEngineIn(this.needs, userId, match);
    if (!allowed.ok) return allowed;

    const action = await this.needs.threads.advise({
      game: settings.game,
      turn: { level: TOP_LEVEL, seat, options: terms.options, view: terms.game.view(state.position, seat) },
      lessons: { past: [], history: await historyOf(match, seat) },
      ms: HINT_MS,
    });
    // It is noted before it is told, and a match that has ended meanwhile has had none.
    const noted = await this.needs.db.match.updateMany({
      where: { id, status: 'playing' },
      data: { hinted: true },
    });
    return noted.count === 0 ? refuse('match-over') : ok({ action, n: state.n[seat] });
  }
}
