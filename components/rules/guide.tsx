'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { GUIDE_PARTS } from '../game-kit/game-ui';
import { gameUis } from '../games/registry';
import { PlayButtons } from '../lobby/play-buttons';
import { Card } from '../ui/card';
import { TextLink } from '../ui/text-link';

export function Guide({ entry }: { entry: CatalogEntry }): ReactNode {
  const t = useTranslations();
  const { game } = entry.defaults;
  const { Figure, lessonsPath } = gameUis[game];
  return (
    <div className="space-y-6 px-4 pt-3 pb-16 sm:tall:pt-8">
      <h1 className="font-display text-3xl font-semibold tracking-tight sm:tall:text-5xl">
        {t('rulesPage.title', { game: t(`games.${game}.name`) })}
      </h1>
      <div className="grid gap-4 sm:grid-cols-3">
        {GUIDE_PARTS.map((part) => (
          <Card key={part} className="overflow-hidden">
            <div aria-hidden className="aspect-[5/3]">
              <Figure part={part} />
            </div>
            <div className="space-y-1 p-4">
              <h2 className="font-display text-xl font-semibold">{t(`games.${game}.guide.${part}.title`)}</h2>
              <p className="text-muted">{t(`games.${game}.guide.${part}.text`)}</p>
            </div>
          </Card>
        ))}
      </div>
      <PlayButtons entry={entry} className="max-w-sm" />
      {lessonsPath && (
        <p>
          <TextLink href={lessonsPath}>{t('rulesPage.lessons')}</TextLink>
        </p>
      )}
    </div>
  );
}
