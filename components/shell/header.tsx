import { Pencil, SunMoon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { InboxButton } from '../inbox/inbox-button';
import { Button } from '../ui/button';
import { Logo } from '../ui/logo';
import { NameDialog } from './name-dialog';
import { useSession } from './session';
import { SoundSwitch } from './sound-switch';
import { switchTheme } from './theme';

export function Header(): ReactNode {
  const t = useTranslations('site');
  const { user } = useSession();
  const [isRenaming, setIsRenaming] = useState(false);

  return (
    <header className="flex h-12 items-center pr-1 pl-3 sm:px-4 sm:tall:h-16">
      <Link
        href="/"
        className="mr-auto flex shrink-0 items-center gap-2 rounded-lg pr-2 font-display text-xl font-semibold sm:text-2xl"
      >
        <Logo className="size-7 sm:size-8" />
        {t('name')}
      </Link>
      {user && (
        <Button
          tone="plain"
          className="min-w-0"
          aria-label={t('rename', { name: user.name })}
          onClick={() => setIsRenaming(true)}
        >
          <bdi className="truncate">{user.name}</bdi>
          <Pencil className="size-3.5 shrink-0 text-muted" />
        </Button>
      )}
      <InboxButton />
      <SoundSwitch />
      <Button tone="plain" aria-label={t('theme')} title={t('theme')} onClick={switchTheme}>
        <SunMoon className="size-5" />
      </Button>
      {user && isRenaming && <NameDialog name={user.name} onClose={() => setIsRenaming(false)} />}
    </header>
  );
}
