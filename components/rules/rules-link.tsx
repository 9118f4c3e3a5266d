import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { GameName } from '@/lib/games/registry';
import { rulesPath } from '@/lib/protocol/links';

export function RulesLink({ game }: { game: GameName }): ReactNode {
  const t = useTranslations('rulesPage');
  return (
    <Link
      href={rulesPath(game)}
      prefetch={false}
      className="font-semibold text-accent-text underline underline-offset-2"
    >
      {t('link')}
    </Link>
  );
}
