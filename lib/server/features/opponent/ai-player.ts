import type { AiLevel } from '../../../games/ai';
import type { Seat } from '../../../games/seat';
import type { Match } from '../../../protocol/resources';
import { originOf } from '../../../room/origin';
import { COMPUTER_ID } from '../../people/users/computer';
import type { Context } from '../../platform/platform';
import type { Think } from '../../platform/threads/pool';
import { seatOf, type LiveMatch } from '../../play/match-state/live-match';
import { presentMatch } from '../../play/match-state/present';
import { toAct } from '../../play/matches/decisions';
import type { MatchStore } from '../../play/matches/match-store';
import { turnsOf } from '../../play/room-state/turns';
import { Memories } from './memories';

export const RESUME_MS = 15_000;
/** A turn that has waited less than this is likely in another node's hands. */
export const OVERDUE_MS = 2000;

const MOST_THINKING_MS = 300;
/** A turn may use this share of what is left on the clock. */
const CLOCK_SHARE = 1 / 40;

function thinkingMs({ clock }: Match, seat: Seat): number {
  return Math.min(MOST_THINKING_MS, (clock?.leftMs[seat] ?? Infinity) * CLOCK_SHARE);
}

interface Due {
  seat: Seat;
  level: AiLevel;
}

function turnDue(match: LiveMatch): Due | null {
  const origin = originOf(match.settings);
  if (origin.kind !== 'computer') return null;
  const seat = seatOf(match, COMPUTER_ID);
  return seat !== null && match.state.toAct.includes(seat) ? { seat, level: origin.level } : null;
}

/** Plays the built-in opponent's seats, with the view and the command that any player has. */
export class AiPlayer {
  private readonly thinking = new Set<string>();
  private readonly memories: Memories;

  constructor(
    private readonly context: Context,
    private readonly store: MatchStore,
    private readonly think: Think,
  ) {
    this.memories = new Memories(context.db);
  }

  /** Starts on the opponent's turn in this match, if it has one. */
  consider(match: LiveMatch): void {
    const { id } = match;
    if (match.state.status !== 'playing') this.memories.forget(id);
    if (!turnDue(match) || this.thinking.has(id)) return;
    this.thinking.add(id);
    this.takeTurns(match).catch((error: unknown) => {
      this.context.log.error(
        { err: error, matchId: id },
        'the built-in opponent could not move, and will try again',
      );
    });
  }

  /** Picks up the turns that a restart or a failure left waiting. */
  async resume(waitedMs = 0): Promise<void> {
    for (const { matchId: id } of await turnsOf(this.context.db, COMPUTER_ID)) {
      const match = await this.store.read(id);
      if (match.ok && (waitedMs === 0 || this.context.now() - match.value.state.at >= waitedMs))
        this.consider(match.value);
    }
  }

  private async takeTurns(first: LiveMatch): Promise<void> {
    let match = first;
    try {
      for (let due = turnDue(match); due; due = turnDue(match)) {
        const n = match.state.n[due.seat];
        const { action, memory } = await this.decide(match, due);

        const acted = await this.store.update(match.id, toAct(COMPUTER_ID, { action, n }));
        if (acted.ok) {
          match = acted.value.current;
          this.memories.keep(match, n + 1, memory);
        } else if (acted.code === 'match-over' || acted.code === 'wrong-n') {
          // The match ended meanwhile, or another node took the turn, and the next may be due already.
          const read = await this.store.read(match.id);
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
    const { game, options } = match.settings;
    const seen = presentMatch(match, COMPUTER_ID, this.store.momentOf(match));
    const turn = { ...due, options, view: seen.view, memory: this.memories.take(match, due.seat) };
    const job = { game, turn, answerBy: Date.now() + thinkingMs(seen, due.seat) };

    let answer = await this.think(job);
    if (answer.type === 'needs-lessons')
      answer = await this.think({ ...job, lessons: await this.memories.lessons(match, due.seat) });
    if (answer.type === 'needs-lessons') throw new Error('It asked for its lessons twice');
    return answer;
  }
}
