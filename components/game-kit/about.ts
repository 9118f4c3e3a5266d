import type { Pair, Seat } from '@/lib/games/seat';

/** The values of a message that speaks of a player: "{who, select, you {You} other {{name}}}". */
export function about(
  seat: Seat,
  { you, names }: { you: Seat | null; names: Pair<string> },
): { who: string; name: string } {
  return { who: seat === you ? 'you' : 'other', name: names[seat] };
}
