'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { gameUis } from '../games/registry';
import { RulesLink } from '../game-kit/rules-link';
import { Card } from '../ui/card';
import { TextLink } from '../ui/text-link';
import { PlayButtons } from './play-buttons';

function GameCard({ entry }: { entry: CatalogEntry }): ReactNode {
  const t = useTranslations(`games.${entry.defaults.game}`);
  const lobby = useTranslations('lobby');
  const { Art, soloPath, analysisPath, lessonsPath, localPath } = gameUis[entry.defaults.game];
  const link = (path: string | undefined, label: string): ReactNode =>
    path && (
      <>
        &nbsp;· <TextLink href={path}>{label}</TextLink>
      </>
    );
  return (
    <Card
      aria-label={t('name')}
      className="grid grid-cols-[5.5rem_1fr] gap-3 overflow-hidden p-3 sm:flex sm:flex-col sm:not-tall:gap-2 lg:p-4"
    >
      <div
        data-art={entry.defaults.game}
        className="h-22 overflow-hidden rounded-xl sm:-mx-3 sm:-mt-3 sm:rounded-none sm:not-tall:h-9 lg:-mx-4 lg:-mt-4 sm:tall:h-36"
      >
        <Art />
      </div>
      <div className="sm:flex-1">
        <h2 className="font-display text-xl font-semibold sm:not-tall:text-lg lg:text-2xl">{t('name')}</h2>
        <p className="text-sm text-muted lg:text-base">
          <span className="block sm:not-tall:hidden">{t('pitch')}</span>{' '}
          <RulesLink game={entry.defaults.game} />
          {link(lessonsPath, lobby('lessons'))}
          {link(soloPath, lobby('solo'))}
          {link(localPath, lobby('local'))}
          {link(analysisPath, lobby('analysis'))}
        </p>
      </div>
      <PlayButtons entry={entry} className="col-span-2" />
    </Card>
  );
}

export function GameShelf({ catalog }: { catalog: CatalogEntry[] }): ReactNode {
  return (
    <div className="grid gap-3 sm:grid-cols-3 lg:gap-4">
      {catalog.map((entry) => (
        <GameCard key={entry.defaults.game} entry={entry} />
      ))}
    </div>
  );
}
