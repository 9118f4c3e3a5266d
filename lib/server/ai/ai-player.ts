import type { AiLevel } from '../../games/ai';
import type { Seat } from '../../games/seat';
import type { Match } from '../../protocol/resources';
import type { Context } from '../context';
import { toAct } from '../matches/decisions';
import { seatOf, type LiveMatch } from '../matches/live-match';
import type { MatchStore } from '../matches/match-store';
import { presentMatch } from '../matches/present';
import { turnsOf } from '../rooms/turns';
import { COMPUTER_ID } from './computer';
import type { Think } from './pool';

export const RESUME_MS = 15_000;

const MOST_THINKING_MS = 300;
/** A turn may use this share of what is left on the clock. */
const CLOCK_SHARE = 1 / 40;

function thinkingMs({ clock }: Match, seat: Seat): number {
  return Math.min(MOST_THINKING_MS, (clock?.leftMs[seat] ?? Infinity) * CLOCK_SHARE);
}

function turnDue(match: LiveMatch): { seat: Seat; level: AiLevel } | null {
  const level = match.settings.ai;
  const seat = level === undefined ? null : seatOf(match, COMPUTER_ID);
  return level !== undefined && seat !== null && match.state.toAct.includes(seat) ? { seat, level } : null;
}

/** Plays the built-in opponent's seats, with the view and the command that any player has. It keeps nothing. */
export class AiPlayer {
  private readonly thinking = new Set<string>();

  constructor(
    private readonly context: Context,
    private readonly store: MatchStore,
    private readonly think: Think,
  ) {}

  /** Starts on the opponent's turn in this match, if it has one. */
  consider(match: LiveMatch): void {
    const { id } = match;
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
  async resume(): Promise<void> {
    for (const { matchId: id } of await turnsOf(this.context.db, COMPUTER_ID)) {
      const match = await this.store.read(id);
      if (match.ok) this.consider(match.value);
    }
  }

  private async takeTurns(first: LiveMatch): Promise<void> {
    let match = first;
    try {
      for (let due = turnDue(match); due; due = turnDue(match)) {
        const { game, options } = match.settings;
        const seen = presentMatch(match, COMPUTER_ID, this.store.momentOf(match));
        const turn = { ...due, options, view: seen.view };
        const action = await this.think({ game, turn, answerBy: Date.now() + thinkingMs(seen, due.seat) });

        const acted = await this.store.update(
          match.id,
          toAct(COMPUTER_ID, { action, n: seen.n ?? undefined }),
        );
        if (acted.ok) match = acted.value.current;
        // The match ended meanwhile, or another node took the turn.
        else if (acted.code === 'match-over' || acted.code === 'wrong-n') return;
        else throw new Error(`Its action was refused: ${acted.broken?.rule ?? acted.code}`);
      }
    } finally {
      this.thinking.delete(match.id);
    }
  }
}
