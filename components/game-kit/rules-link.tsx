import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { rulesPath } from '@/lib/protocol/links';
import { TextLink } from '../ui/text-link';

export function RulesLink({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('rulesPage');
  return <TextLink href={rulesPath(game)}>{t('link')}</TextLink>;
}
