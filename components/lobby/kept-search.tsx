import { Radar } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { playSound, tune } from '@/lib/client/sound';
import { useElapsed } from '@/lib/client/use-elapsed';
import { Button } from '../ui/button';
import { FormDialog } from '../ui/form-dialog';
import { useToast } from '../ui/toast';
import { SearchBanner } from './search-banner';
import { clockOf, SearchTerms } from './search-terms';
import { useKeptSearch, type Search } from './use-kept-search';

const CALL = tune([659, 880, 1175]);

interface QuestionProps {
  search: Search & { kind: 'asked' };
  isBusy: boolean;
  onAccept: () => void;
  onDecline: () => void;
}

function Question({ search, isBusy, onAccept, onDecline }: QuestionProps): ReactNode {
  const t = useTranslations();
  const { game, pace, leftMs, readAt, agreed } = search;
  const left = Math.max(0, Math.ceil((leftMs - useElapsed(readAt, true)) / 1000));
  useEffect(() => playSound(CALL), []);
  const terms = t('search.terms', { game: t(`games.${game}.name`), ...clockOf(pace) });
  return (
    <SearchBanner
      title={t('search.found')}
      text={
        <>
          <span aria-live="polite">{agreed ? t('search.agreed') : terms}</span>{' '}
          <span role="timer" className="whitespace-nowrap tabular-nums">
            {t('search.left', { left })}
          </span>
        </>
      }
    >
      <Button isBusy={isBusy || agreed} onClick={onAccept}>
        {t('search.accept')}
      </Button>
      <Button tone="quiet" isBusy={isBusy} onClick={onDecline}>
        {t('search.stop')}
      </Button>
    </SearchBanner>
  );
}

/** Quick play while the user does something else: a button in the header, and a question when someone turns up. */
export function KeptSearch(): ReactNode {
  const t = useTranslations();
  const toast = useToast();
  const { search, isBusy, accept, stop, dismiss, resume } = useKeptSearch(() => toast(t('search.passed')));
  const [isOpen, setIsOpen] = useState(false);
  if (isOpen && search?.kind !== 'looking') setIsOpen(false);

  switch (search?.kind) {
    case undefined:
      return null;
    case 'asked':
      return <Question search={search} isBusy={isBusy} onAccept={accept} onDecline={stop} />;
    case 'stopped':
      return (
        <SearchBanner
          title={t('search.stopped')}
          text={t(search.wasAsked ? 'search.missed' : 'search.lapsed')}
        >
          <Button isBusy={isBusy} onClick={() => resume(search)}>
            {t('search.resume')}
          </Button>
          <Button tone="quiet" onClick={dismiss}>
            {t('site.close')}
          </Button>
        </SearchBanner>
      );
    case 'looking':
      return (
        <>
          <Button
            tone="plain"
            title={t('quickPlay.title')}
            aria-label={t('quickPlay.title')}
            onClick={() => setIsOpen(true)}
          >
            <Radar className="size-5 text-accent-text" />
          </Button>
          {isOpen && (
            <FormDialog
              title={t('quickPlay.title')}
              submit={t('search.stop')}
              dismiss={t('site.close')}
              tone="quiet"
              isBusy={isBusy}
              onSubmit={stop}
              onClose={() => setIsOpen(false)}
            >
              <SearchTerms game={search.game} pace={search.pace} />
              <p className="text-sm text-muted">{t('search.how')}</p>
            </FormDialog>
          )}
        </>
      );
  }
}
