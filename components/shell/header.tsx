import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { LEADERBOARDS_PATH, SIGN_IN_PATH } from '@/lib/protocol/links';
import { InboxButton } from '../inbox/inbox-button';
import { Button, buttonClass } from '../ui/button';
import { Logo } from '../ui/logo';
import { Menu } from './menu';
import { NameDialog } from './name-dialog';
import { useSession } from './session';
import { SoundSwitch } from './sound-switch';

export function Header(): ReactNode {
  const t = useTranslations();
  const { user } = useSession();
  const [isRenaming, setIsRenaming] = useState(false);

  return (
    <header className="flex h-12 items-center pr-1 pl-3 sm:px-4 sm:tall:h-16">
      <Link
        href="/"
        className="mr-auto flex shrink-0 items-center gap-2 rounded-lg pr-2 font-display text-xl font-semibold sm:text-2xl"
      >
        <Logo className="size-7 sm:size-8" />
        {t('site.name')}
      </Link>
      <Link href={LEADERBOARDS_PATH} prefetch={false} className={buttonClass('plain', 'max-md:hidden')}>
        {t('menu.leaderboards')}
      </Link>
      {user?.kind === 'guest' && (
        <Link href={SIGN_IN_PATH} prefetch={false} className={buttonClass('plain', 'max-md:hidden')}>
          {t('menu.signIn')}
        </Link>
      )}
      {user && (
        <Button
          tone="plain"
          className="min-w-0"
          aria-label={t('site.rename', { name: user.name })}
          onClick={() => setIsRenaming(true)}
        >
          <bdi className="truncate">{user.name}</bdi>
          <Pencil className="size-3.5 shrink-0 text-muted" />
        </Button>
      )}
      <InboxButton />
      <SoundSwitch />
      <Menu />
      {user && isRenaming && <NameDialog name={user.name} onClose={() => setIsRenaming(false)} />}
    </header>
  );
}
