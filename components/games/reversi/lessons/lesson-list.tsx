'use client';

import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { COURSE, LESSON_NAMES } from '@/lib/games/reversi/lessons/course';
import { Card } from '../../../ui/card';
import { Link } from '../../../ui/link';
import { resumePath } from './lesson-path';
import { useSolved } from './progress';

export function LessonList(): ReactNode {
  const t = useTranslations();
  const solved = useSolved();
  return (
    <Card className="overflow-hidden">
      <ol className="divide-y divide-line">
        {LESSON_NAMES.map((lesson, index) => {
          const marks = COURSE[lesson].map(({ id }) => solved.includes(id));
          const count = marks.filter(Boolean).length;
          const isDone = count === marks.length;
          return (
            <li key={lesson}>
              <Link
                href={resumePath(lesson, solved)}
                className="flex items-center gap-3 px-3 py-2.5 -outline-offset-3 hover:bg-well"
              >
                <span
                  aria-hidden
                  className={clsx(
                    'grid size-9 shrink-0 place-items-center rounded-full font-display text-lg font-semibold',
                    isDone ? 'bg-accent text-on-accent' : 'bg-well',
                  )}
                >
                  {isDone ? <Check className="size-5" /> : index + 1}
                </span>
                <span className="min-w-0 flex-1 leading-snug">
                  <b className="block font-semibold">{t(`lessons.course.${lesson}.title`)}</b>{' '}
                  <span className="text-sm text-muted">{t(`lessons.course.${lesson}.pitch`)}</span>
                </span>{' '}
                <span className="shrink-0 text-sm font-semibold text-accent-text tabular-nums">
                  {isDone
                    ? t('learn.done')
                    : count > 0 && t('learn.progress', { solved: count, count: marks.length })}
                </span>
              </Link>
            </li>
          );
        })}
      </ol>
    </Card>
  );
}
