'use client';

import { clsx } from 'clsx';
import { ChevronLeft } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { useAddress } from '@/lib/client/use-address';
import { countDiscs } from '@/lib/games/reversi/board';
import { COURSE, LESSON_NAMES, type LessonName } from '@/lib/games/reversi/lessons/course';
import { SEATS } from '@/lib/games/seat';
import { LEARN_PATH, stepIn } from '@/lib/protocol/links';
import { useCommand } from '../../../session/use-command';
import { Button, buttonClass } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Link } from '../../../ui/link';
import { useToast } from '../../../ui/toast';
import { useFocusCatch } from '../../../ui/use-focus-catch';
import styles from '../coach/coach.module.css';
import { SeatMark } from '../seat-mark';
import { StateBoard } from '../state-board';
import { lessonPath, resumePath } from './lesson-path';
import { saveSolved, useSolved } from './progress';
import { ringsOn } from './ring';
import { useAttempt } from './use-attempt';

/** After a lesson's last exercise. */
function OnwardLink({ lesson, solved }: { lesson: LessonName; solved: readonly string[] }): ReactNode {
  const t = useTranslations('lessons');
  const next = LESSON_NAMES[LESSON_NAMES.indexOf(lesson) + 1];
  return (
    <Link
      href={next ? resumePath(next, solved) : LEARN_PATH}
      className={buttonClass('primary', 'col-span-2')}
    >
      {next ? t('nextLesson', { title: t(`course.${next}.title`) }) : t('finish')}
    </Link>
  );
}

export function LessonScreen({ lesson }: { lesson: LessonName }): ReactNode {
  const t = useTranslations('lessons');
  const toast = useToast();
  const { run } = useCommand();
  const solved = useSolved();
  const exercises = COURSE[lesson];
  const last = exercises.length - 1;
  const query = useSearchParams();
  const [step, setStep] = useState(() => stepIn(query.get('step'), last));
  const exercise = exercises[step] ?? exercises[0];
  const { state, verdict, answer, isOpen, play, reveal, reset } = useAttempt(exercise);
  const [hasBegun, setHasBegun] = useState(false);
  const wordsRef = useFocusCatch(hasBegun, verdict);
  useAddress(lessonPath(lesson, step));

  function pick(cell: string): void {
    setHasBegun(true);
    if (play(cell).isRight)
      void run(
        () => saveSolved(exercise.id),
        () => toast(t('notSaved')),
      );
  }

  function goOn(): void {
    reset();
    setStep(step + 1);
  }

  return (
    <div className={clsx(styles.desk, 'pb-2 [--beside-board:19.5rem]')}>
      <StateBoard
        state={state}
        open={!isOpen ? 'none' : exercise.task === 'flip' ? 'all' : 'legal'}
        marks={ringsOn(verdict?.marked ?? (answer ? [answer] : []), t('marked'))}
        onPick={pick}
      />
      <div className={styles.side}>
        <div className={clsx(styles.score, 'flex h-11 items-center gap-1')}>
          <Link href={LEARN_PATH} aria-label={t('all')} className={buttonClass('plain')}>
            <ChevronLeft className="size-5" />
          </Link>
          <div className="min-w-0 flex-1">
            <h1 className="truncate font-display text-xl leading-tight font-semibold">
              {t(`course.${lesson}.title`)}
            </h1>
            <p className="text-xs text-muted">{t('step', { step: step + 1, count: exercises.length })}</p>
          </div>
          {'endings' in exercise &&
            SEATS.map((seat) => (
              <SeatMark key={seat} view={{ discs: countDiscs(state.board) }} seat={seat} />
            ))}
        </div>
        <Card>
          <div
            ref={wordsRef}
            tabIndex={-1}
            role="status"
            className="min-h-34 space-y-1 rounded-2xl px-3 py-2 leading-snug wide:tall:min-h-48 wide:tall:p-4"
          >
            <p className="text-sm wide:tall:text-base">
              {verdict ? (
                <>
                  <b
                    className={clsx(
                      'block font-display text-xl',
                      verdict.isRight ? 'text-accent-text' : 'text-danger',
                    )}
                  >
                    {t(verdict.isRight ? 'yes' : 'no')}
                  </b>{' '}
                  {verdict.isRight
                    ? t(`right.${verdict.says}`, verdict.values)
                    : t(`wrong.${verdict.says}`, verdict.values)}
                </>
              ) : (
                t(`ideas.${exercise.id}`)
              )}
            </p>
            {!verdict?.isRight && (
              <p className="font-semibold">
                {answer ? t('shown', { move: answer }) : t(`asks.${exercise.task}`)}
              </p>
            )}
          </div>
        </Card>
        <div className="grid h-11 grid-cols-2 gap-1.5">
          {verdict?.isRight ? (
            step < last ? (
              <Button className="col-start-2" onClick={goOn}>
                {t('next')}
              </Button>
            ) : (
              <OnwardLink lesson={lesson} solved={solved} />
            )
          ) : (
            <>
              {verdict && (
                <Button className="col-start-2 row-start-1" onClick={reset}>
                  {t('retry')}
                </Button>
              )}
              <Button tone="quiet" className="col-start-1 row-start-1" onClick={reveal}>
                {t('show')}
              </Button>
            </>
          )}
        </div>
      </div>
    </div>
  );
}
