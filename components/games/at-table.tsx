'use client';

import dynamic from 'next/dynamic';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import type { TableProvider } from '../game-kit/table';

const TABLES: Record<GameName, TableProvider> = {
  reversi: dynamic(() => import('./reversi/table')),
  battleship: dynamic(() => import('./battleship/table')),
  rps: dynamic(() => import('./rps/table')),
};

/** Fetches one game's table for `useTable`, so that a game page carries no other game. */
export function AtTable({ game, children }: { game: GameName; children: ReactNode }): ReactNode {
  const Table = TABLES[game];
  return <Table>{children}</Table>;
}
