import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { LessonScreen } from '@/components/games/reversi/lessons/lesson-screen';
import { LESSON_NAMES, type LessonName } from '@/lib/games/reversi/lessons/course';

interface Props {
  params: Promise<{ lesson: string }>;
}

async function findLesson({ params }: Props): Promise<LessonName> {
  const { lesson } = await params;
  return LESSON_NAMES.find((name) => name === lesson) ?? notFound();
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const [lesson, t] = await Promise.all([findLesson(props), getTranslations('lessons')]);
  return { title: t(`course.${lesson}.title`) };
}

async function LessonPage(props: Props): Promise<ReactNode> {
  const lesson = await findLesson(props);
  return <LessonScreen key={lesson} lesson={lesson} />;
}

export default withMessages('/learn/[lesson]', LessonPage);
