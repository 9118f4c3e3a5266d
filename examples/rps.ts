/** Guesses that the opponent will do what they did before after the same hand, and throws what beats that. */
import { main, pick } from './bot';

type Hand = 'rock' | 'paper' | 'scissors';

interface View {
  /** The last 20 rounds, oldest first, by seat. */
  recent: [Hand, Hand][];
}

const BEATEN_BY = { rock: 'paper', paper: 'scissors', scissors: 'rock' } as const;

void main<View>({
  game: 'rps',
  choose({ view, you }): object {
    const theirs = view.recent.map((round) => round[you === 0 ? 1 : 0]);
    const followers = theirs.slice(1).filter((_, index) => theirs[index] === theirs.at(-1));
    // Every hand stays possible, or two such bots could tie for ever.
    const guess = pick([...followers, ...Object.values(BEATEN_BY)]);
    return { type: 'throw', hand: BEATEN_BY[guess] };
  },
});
