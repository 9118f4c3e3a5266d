import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { withMessages } from '@/app/with-messages';
import { LessonList } from '@/components/games/reversi/lessons/lesson-list';
import { ANALYSIS_PATH } from '@/components/games/reversi/paths';
import { buttonClass } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Page } from '@/components/ui/page';
import { GAME_NAMES } from '@/lib/games/registry';
import { LOCAL_PLAY_PATH, rulesPath } from '@/lib/protocol/links';
import { titled } from '@/lib/server/api/pages/pages';

export const generateMetadata = titled('learn.title');

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="space-y-2">
      <h2 className="px-1 font-display text-xl font-semibold">{title}</h2>
      {children}
    </section>
  );
}

function Links({ links }: { links: [path: string, label: string][] }): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      {links.map(([path, label]) => (
        <Link key={path} href={path} className={buttonClass('quiet', 'flex-auto')}>
          {label}
        </Link>
      ))}
    </div>
  );
}

async function LearnPage(): Promise<ReactNode> {
  const t = await getTranslations();
  return (
    <Page title={t('learn.title')}>
      <p className="px-1 text-muted">{t('learn.intro')}</p>
      <Part title={t('learn.rules')}>
        <Links links={GAME_NAMES.map((game) => [rulesPath(game), t(`games.${game}.name`)])} />
      </Part>
      <Part title={t('learn.lessons')}>
        <p className="px-1 text-muted">{t('learn.about')}</p>
        <LessonList />
      </Part>
      <Part title={t('learn.practise')}>
        <Links
          links={[
            [LOCAL_PLAY_PATH, t('menu.local')],
            [ANALYSIS_PATH, t('lobby.analysis')],
          ]}
        />
      </Part>
    </Page>
  );
}

export default withMessages('/learn', LearnPage);
