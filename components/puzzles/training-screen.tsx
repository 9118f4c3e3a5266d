'use client';

import { useTranslations } from 'next-intl';

import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { useAddress } from '@/lib/client/use-address';
import { themeNamed, THEMES, type Theme } from '@/lib/games/reversi/puzzles/puzzle';
import { puzzlePath } from '@/lib/protocol/games/puzzle-paths';
import type { PuzzleReply } from '@/lib/protocol/games/puzzles';

import { PuzzleDesk } from './solving/puzzle-desk';
import { useShown, type Rendered } from './use-shown';

function ThemeField({ theme, onChange }: { theme?: Theme; onChange: (theme?: Theme) => void }): ReactNode {
  const t = useTranslations('puzzles');
  return (
    <label className="flex items-center gap-2 px-2 text-sm text-muted">
      {t('theme')}
      <select
        value={theme ?? ''}
        onChange={({ target }) => onChange(themeNamed(target.value))}
        className="h-11 min-w-0 flex-1 rounded-xl border border-edge bg-card px-2 text-base text-ink"
      >
        <option value="">{t('anyTheme')}</option>
        {THEMES.map((each) => (
          <option key={each} value={each}>
            {t(`themes.${each}`)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** One rated puzzle after another. The address is always that of the one on the board. */
export function TrainingScreen(rendered: Rendered<PuzzleReply>): ReactNode {
  const t = useTranslations('puzzles');
  const query = useSearchParams();
  const [theme, setTheme] = useState(themeNamed(query.get('theme')));
  const { shown, number, isBusy, show } = useShown(rendered, () =>
    api('GET /puzzles/{id}', location.pathname.split('/').at(-1) ?? ''),
  );
  useAddress(puzzlePath(shown.puzzle.id, theme));
  const next = (wanted?: Theme): void => show(() => api('GET /puzzles/next', { theme: wanted }));

  return (
    <PuzzleDesk
      key={number}
      {...shown}
      tab="training"
      isLater={number > 0}
      onward={{ label: t('next'), isBusy, go: () => next(theme) }}
      extra={() => (
        <ThemeField
          theme={theme}
          onChange={(wanted) => {
            setTheme(wanted);
            next(wanted);
          }}
        />
      )}
    />
  );
}
