'use client';

import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import type { CatalogEntry } from '@/lib/protocol/catalog';
import { gameUis } from '../games/registry';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { NewRoomDialog } from './new-room-dialog';

function GameCard({ entry }: { entry: CatalogEntry }): ReactNode {
  const t = useTranslations();
  const [isCreating, setIsCreating] = useState(false);
  const { Art } = gameUis[entry.game];
  const name = t(`games.${entry.game}.name`);

  return (
    <Card aria-label={name} className="flex flex-col overflow-hidden">
      <div className="h-32 sm:h-44">
        <Art />
      </div>
      <div className="flex flex-1 flex-col gap-1 p-4">
        <h2 className="font-display text-2xl font-semibold">{name}</h2>
        <p className="mb-3 flex-1 text-muted">{t(`games.${entry.game}.pitch`)}</p>
        <Button onClick={() => setIsCreating(true)}>{t('lobby.playFriend')}</Button>
      </div>
      {isCreating && <NewRoomDialog entry={entry} onClose={() => setIsCreating(false)} />}
    </Card>
  );
}

export function GameShelf({ catalog }: { catalog: CatalogEntry[] }): ReactNode {
  return (
    <div className="grid gap-4 md:grid-cols-[repeat(auto-fit,minmax(14rem,1fr))]">
      {catalog.map((entry) => (
        <GameCard key={entry.game} entry={entry} />
      ))}
    </div>
  );
}
