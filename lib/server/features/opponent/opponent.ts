import type { Seat } from '../../../games/seat';
import { shareOfClock } from '../../../match/clock';
import type { Match } from '../../../protocol/resources';
import { originOf } from '../../../room/origin';
import { COMPUTER_ID } from '../../people/users/computer';
import { every } from '../../platform/duties/duties';
import { seatOf, type LiveMatch } from '../../play/match-state/live-match';
import { presentMatch } from '../../play/match-state/present';
import { toAct } from '../../play/matches/decisions';
import { ANY_MATCH } from '../../play/matches/match-store';
import { turnsOf } from '../../play/room-state/seated';
import type { Feature, Needs } from '../feature';
import { Memories } from './memories';

const RESUME_MS = 15_000;
/** A turn that has waited less than this is likely in another node's hands. */
const OVERDUE_MS = 2000;

const MOST_THINKING_MS = 300;

function thinkingMs({ clock, settings }: Match, seat: Seat): number {
  const share = clock && settings.clock ? shareOfClock(clock.leftMs[seat], settings.clock) : Infinity;
  return Math.min(MOST_THINKING_MS, share);
}

interface Due {
  seat: Seat;
  level: number;
}

function turnDue(match: LiveMatch): Due | null {
  const origin = originOf(match.settings);
  if (origin.kind !== 'computer') return null;
  const seat = seatOf(match, COMPUTER_ID);
  return seat !== null && match.state.toAct.includes(seat) ? { seat, level: origin.level } : null;
}

/** Plays the built-in opponent's seats, with the view and the command that any player has. */
export class Opponent implements Feature {
  readonly jobs = [every(RESUME_MS, 'resuming the built-in opponent', () => this.resume(OVERDUE_MS))];
  readonly userData = {};
  private readonly thinking = new Set<string>();
  private readonly memories: Memories;

  constructor(private readonly needs: Needs<'db' | 'log' | 'now' | 'threads' | 'matchStore'>) {
    this.memories = new Memories(needs.db);
    needs.matchStore.stepped.on(ANY_MATCH, (match) => this.consider(match));
  }

  recover(): Promise<void> {
    return this.resume(0);
  }

  /** Starts on the opponent's turn in this match, if it has one. */
  private consider(match: LiveMatch): void {
    const { id } = match;
    if (match.state.status !== 'playing') this.memories.forget(id);
    if (!turnDue(match) || this.thinking.has(id)) return;
    this.thinking.add(id);
    this.takeTurns(match).catch((error: unknown) => {
      this.needs.log.error(
        { err: error, matchId: id },
        'the built-in opponent could not move, and will try again',
      );
    });
  }

  /** Picks up the turns that a restart or a failure left waiting. */
  private async resume(waitedMs: number): Promise<void> {
    for (const { matchId: id } of await turnsOf(this.needs.db, COMPUTER_ID)) {
      const match = await this.needs.matchStore.read(id);
      if (match.ok && (waitedMs === 0 || this.needs.now() - match.value.state.at >= waitedMs))
        this.consider(match.value);
    }
  }

  private async takeTurns(first: LiveMatch): Promise<void> {
    let match = first;
    try {
      for (let due = turnDue(match); due; due = turnDue(match)) {
        const n = match.state.n[due.seat];
        const { action, memory } = await this.decide(match, due);

        const acted = await this.needs.matchStore.update(match.id, toAct(COMPUTER_ID, { action, n }));
        if (acted.ok) {
          match = acted.value.current;
          this.memories.keep(match, n + 1, memory);
        } else if (acted.code === 'match-over' || acted.code === 'wrong-n') {
          // The match ended meanwhile, or another node took the turn, and the next may be due already.
          const read = await this.needs.matchStore.read(match.id);
          if (!read.ok) return;
          match = read.value;
        } else {
          throw new Error(`Its action was refused: ${acted.broken?.rule ?? acted.code}`);
        }
      }
    } finally {
      this.thinking.delete(match.id);
    }
  }

  private async decide(match: LiveMatch, due: Due): Promise<{ action: object; memory?: unknown }> {
    const { game } = match.settings;
    const seen = presentMatch(match, COMPUTER_ID, this.needs.matchStore.momentOf(match));
    const turn = {
      ...due,
      options: seen.options,
      view: seen.view,
      memory: this.memories.take(match, due.seat),
    };
    const job = { game, turn, answerBy: Date.now() + thinkingMs(seen, due.seat) };

    let answer = await this.needs.threads.think(job);
    if (answer.type === 'needs-lessons')
      answer = await this.needs.threads.think({
        ...job,
        lessons: await this.memories.lessons(match, due.seat),
      });
    if (answer.type === 'needs-lessons') throw new Error('It asked for its lessons twice');
    return answer;
  }
}
