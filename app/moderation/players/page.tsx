import { UserSearch } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { forModerators } from '@/app/moderation/for-moderators';
import { withMessages } from '@/app/with-messages';
import { HistoryLink } from '@/components/moderation/history-link';
import { ModerationPage } from '@/components/moderation/moderation-page';
import { PlayerFacts } from '@/components/moderation/player-facts';
import { buttonClass } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { EmptyNote } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { SectionHead } from '@/components/ui/section-head';
import { SIGN_UPS_PATH, withQuery } from '@/lib/protocol/links';
import { signUpQuerySchema } from '@/lib/protocol/moderation';
import { parse } from '@/lib/protocol/parse';
import { found, titled, type SearchParams } from '@/lib/server/api/pages/pages';
import { pageRuntime } from '@/lib/server/node/renderer/page-runtime';

export const generateMetadata = titled('menu.moderation');

async function SignUpsPage({ searchParams }: { searchParams: SearchParams }): Promise<ReactNode> {
  const t = await getTranslations('moderation.signUps');
  const query = found(parse(signUpQuerySchema, await searchParams));
  const { moderation, now } = pageRuntime();
  const { players, next } = await moderation.files.signUps(query);
  return (
    <ModerationPage section="players">
      <form role="search" className="grid grid-cols-[1fr_auto] items-end gap-2">
        <Field
          label={t('name')}
          name="name"
          type="search"
          defaultValue={query.name}
          required={false}
          autoComplete="off"
        />
        <button className={buttonClass('quiet', 'h-12')}>{t('find')}</button>
      </form>
      {!query.name?.trim() && <SectionHead title={t('title')} />}
      {players.length === 0 ? (
        <EmptyNote Icon={UserSearch}>{t('nobody')}</EmptyNote>
      ) : (
        <Card>
          <ul className="divide-y divide-line">
            {players.map((player) => (
              <li key={player.id} className="p-3 wrap-anywhere">
                <HistoryLink user={player} />
                <PlayerFacts player={player} now={now()} />
              </li>
            ))}
          </ul>
        </Card>
      )}
      <Pager
        hrefOf={(cursor) => withQuery(SIGN_UPS_PATH, { cursor })}
        isFirst={query.cursor === undefined}
        next={next}
      />
    </ModerationPage>
  );
}

export default withMessages('/moderation/players', forModerators(SignUpsPage));
