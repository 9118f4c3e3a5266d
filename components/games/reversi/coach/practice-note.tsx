import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SIDES } from '../disc';
import { LineOfPlay } from './line-of-play';
import { Note, NoteButton } from './note';
import type { Practice } from './use-practice';
import type { Study } from './use-study';

export function PracticeNote({ study, practice }: { study: Study; practice: Practice }): ReactNode {
  const t = useTranslations('coach.practice');
  const { mistake, phase, misses, line, from } = practice;
  const stop = (): void => study.goToPly(mistake.ply);

  if (study.isAsking) {
    const miss = misses.at(-1);
    const played = { ...mistake, side: SIDES[mistake.seat], exact: String(mistake.exact) };
    return (
      <Note
        headline={
          phase === 'checking' ? t('checking', { move: practice.move }) : miss ? t('missed') : t('ask')
        }
        detail={miss ? t('missCost', miss) : t('played', played)}
      >
        <NoteButton tone="quiet" onClick={() => study.reveal()}>
          {t('reveal')}
        </NoteButton>
        <NoteButton tone="quiet" onClick={stop}>
          {t('stop')}
        </NoteButton>
      </Note>
    );
  }

  const next = study.review?.mistakes.find(({ ply, seat }) => ply > mistake.ply && seat === mistake.seat);
  return (
    <Note
      headline={
        <>
          {phase === 'found' && <CircleCheck aria-hidden className="size-5 shrink-0 text-accent-text" />}
          {t(phase === 'found' ? 'found' : 'shown', { move: line[0] ?? '' })}
        </>
      }
      detail={
        <>
          {t('follows')}
          <LineOfPlay
            label={t('line')}
            moves={line}
            played={study.node.ply - from.ply}
            onPick={(moves) => study.play(moves, from.path)}
          />
        </>
      }
    >
      {next && <NoteButton onClick={() => study.tryAgain(next)}>{t('next')}</NoteButton>}
      <NoteButton tone="quiet" onClick={stop}>
        {t('stop')}
      </NoteButton>
    </Note>
  );
}
