/** The server's own engine, in a Web Worker. Nothing else in a browser may import the engine or its weights. */
import { analyse } from '@/lib/games/reversi/ai/analyse';
import { chooseMove } from '@/lib/games/reversi/ai/levels';
import { viewOf } from '@/lib/games/reversi/view';
import type { Answers, Job, Report } from './jobs';

/** TypeScript's own types for workers cannot share a project with those of the DOM. */
declare const self: { onmessage: (event: MessageEvent<Job>) => void; postMessage(report: Report): void };

function work(job: Job): Answers[Job['type']] {
  const answerBy = Date.now() + job.ms;
  const hasTime = (): boolean => Date.now() < answerBy;
  switch (job.type) {
    case 'analyse':
      return analyse(job.board, job.seat, { everyMove: job.everyMove, hasTime });
    case 'play': {
      const { state, seat, level } = job;
      return chooseMove(
        { level, seat, options: { size: state.size }, view: viewOf(state) },
        { random: Math.random, hasTime },
      );
    }
  }
}

self.onmessage = ({ data }): void => {
  self.postMessage({ type: 'started' });
  self.postMessage({ type: 'done', answer: work(data) });
};
