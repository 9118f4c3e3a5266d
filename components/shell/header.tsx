import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { LEADERBOARDS_PATH, signInPath, TOURNAMENTS_PATH } from '@/lib/protocol/links';
import { InboxButton } from '../inbox/inbox-button';
import { Button, buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { Logo } from '../ui/logo';
import { OnDemand } from '../ui/on-demand';
import { useSite } from '../ui/use-site';
import { Menu } from './menu';

import { useSession } from '../session/session';
import { SearchSlot } from './search-slot';
import { SoundSwitch } from './sound-switch';

const SHORT_NAME = 6;
const LONG_NAME_CLASS =
  'line-clamp-2 max-w-[30vw] wrap-anywhere max-md:text-sm max-md:leading-tight md:line-clamp-1';

const NameDialog = dynamic(() => import('./name-dialog').then((module) => module.NameDialog), { ssr: false });

/** Items marked `data-roomy` are hidden to make room for a board when a phone is held sideways. */
export function Header(): ReactNode {
  const t = useTranslations();
  const { user } = useSession();
  const { name, access } = useSite();
  const pathname = usePathname();
  const [isRenaming, setIsRenaming] = useState(false);

  return (
    <header className="flex h-12 items-center pr-1 pl-3 sm:px-4 sm:tall:h-16">
      <Link
        href="/"
        aria-label={name}
        className="mr-auto flex shrink-0 items-center gap-1.5 rounded-lg pr-1 font-display text-xl font-semibold sm:text-2xl"
      >
        <Logo className="size-7 sm:size-8" />
        <span data-roomy dir="auto" className={name.length > SHORT_NAME ? LONG_NAME_CLASS : undefined}>
          {name}
        </span>
      </Link>
      {(user !== null || access === 'open') && (
        <>
          <Link data-roomy href={TOURNAMENTS_PATH} className={buttonClass('plain', 'max-lg:hidden')}>
            {t('menu.tournaments')}
          </Link>
          <Link data-roomy href={LEADERBOARDS_PATH} className={buttonClass('plain', 'max-md:hidden')}>
            {t('menu.leaderboards')}
          </Link>
        </>
      )}
      {user?.kind === 'guest' && (
        <Link data-roomy href={signInPath(pathname)} className={buttonClass('plain', 'max-md:hidden')}>
          {t('menu.signIn')}
        </Link>
      )}
      {user && (
        <Button
          tone="plain"
          data-roomy
          className="min-w-0 max-sm:gap-1 max-sm:px-1 max-sm:text-sm"
          aria-label={t('site.rename', { name: user.name })}
          aria-expanded={isRenaming}
          onClick={() => setIsRenaming(true)}
        >
          <bdi className="truncate">{user.name}</bdi>
          <Pencil className="size-3 shrink-0 text-muted sm:size-3.5" />
        </Button>
      )}
      <SearchSlot />
      <InboxButton />
      <SoundSwitch />
      <Menu />
      {user && isRenaming && (
        <OnDemand>
          <NameDialog user={user} onClose={() => setIsRenaming(false)} />
        </OnDemand>
      )}
    </header>
  );
}
