import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DAILY_PUZZLE_PATH, MISTAKES_PATH } from '@/lib/protocol/games/puzzle-paths';
import { PUZZLES_PATH } from '@/lib/protocol/links';
import { LinkTabs } from '../../ui/link-tabs';

const TABS = [
  { tab: 'daily', href: DAILY_PUZZLE_PATH },
  { tab: 'training', href: PUZZLES_PATH },
  { tab: 'mistakes', href: MISTAKES_PATH },
] as const;

export type Tab = (typeof TABS)[number]['tab'];

export function PuzzleTabs({ current, due }: { current: Tab; due: number }): ReactNode {
  const t = useTranslations('puzzles');
  const tabs = TABS.map(({ tab, href }) => ({
    href,
    name: t(`tabs.${tab}`, { due }),
    isCurrent: tab === current,
  }));
  return <LinkTabs label={t('kinds')} tabs={tabs} />;
}
