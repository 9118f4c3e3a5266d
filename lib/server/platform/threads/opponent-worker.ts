import { answer, type AiAnswer, type AnyAiTurn, type Lessons } from '../../../games/ai';
import { opponents } from '../../../games/opponents';
import type { GameName } from '../../../games/registry';

export interface AiJob {
  game: GameName;
  turn: AnyAiTurn;
  lessons?: Lessons<object, object>;
  /** By `Date.now()`. Waiting in the queue uses it up, so a busy pool answers sooner and falls no further behind. */
  answerBy: number;
}

export default function think({ game, turn, lessons, answerBy }: AiJob): AiAnswer {
  return answer(
    opponents[game],
    turn,
    { random: Math.random, hasTime: () => Date.now() < answerBy },
    lessons,
  );
}
