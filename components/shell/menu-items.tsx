import {
  LogIn,
  LogOut,
  Pencil,
  Settings,
  Shield,
  SunMoon,
  Swords,
  Target,
  Trophy,
  UserPlus,
  UserRound,
  WifiOff,
  type LucideIcon,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { api } from '@/lib/client/api';
import { leaveAfter } from '@/lib/client/session';
import {
  entryPath,
  LEADERBOARDS_PATH,
  LEARN_PATH,
  LOCAL_PLAY_PATH,
  MODERATION_PATH,
  playerPath,
  PUZZLES_PATH,
  REGISTER_PATH,
  SETTINGS_PATH,
  SIGN_IN_PATH,
  signInPath,
  TOURNAMENTS_PATH,
} from '@/lib/protocol/links';
import { isRegistered } from '@/lib/protocol/user';
import { Button, buttonClass } from '../ui/button';
import { Link } from '../ui/link';
import { useSite } from '../ui/use-site';
import { LanguageSwitch } from './language-switch';
import { useSession } from '../session/session';
import { switchTheme } from './theme';
import { useCommand } from '../session/use-command';

const ITEM = 'w-full justify-start gap-3';

function Item({ href, Icon, children }: { href: string; Icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={buttonClass('plain', ITEM)}>
      <Icon className="size-5 text-muted" />
      {children}
    </Link>
  );
}

export default function MenuItems(): ReactNode {
  const t = useTranslations('menu');
  const pathname = usePathname();
  const { user, isModerator } = useSession();
  const { run } = useCommand();
  const isOpen = useSite().access === 'open';
  return (
    <>
      {user && (
        <Item href={playerPath(user.name)} Icon={UserRound}>
          {t('profile')}
        </Item>
      )}
      {(user !== null || isOpen) && (
        <>
          <Item href={PUZZLES_PATH} Icon={Target}>
            {t('puzzles')}
          </Item>
          <Item href={TOURNAMENTS_PATH} Icon={Swords}>
            {t('tournaments')}
          </Item>
          <Item href={LEADERBOARDS_PATH} Icon={Trophy}>
            {t('leaderboards')}
          </Item>
          <Item href={LEARN_PATH} Icon={Pencil}>
            {t('learn')}
          </Item>
          <Item href={LOCAL_PLAY_PATH} Icon={WifiOff}>
            {t('local')}
          </Item>
        </>
      )}
      {isModerator && (
        <Item href={MODERATION_PATH} Icon={Shield}>
          {t('moderation')}
        </Item>
      )}
      {user && (
        <Item href={SETTINGS_PATH} Icon={Settings}>
          {t('settings')}
        </Item>
      )}
      <Button tone="plain" className={ITEM} onClick={switchTheme}>
        <SunMoon className="size-5 text-muted" />
        {t('theme')}
      </Button>
      <LanguageSwitch className={ITEM} />
      <hr className="my-1 border-line" />
      {user && isRegistered(user) ? (
        <Button
          tone="plain"
          className={ITEM}
          onClick={() => void run(() => leaveAfter(() => api('DELETE /sessions/current'), SIGN_IN_PATH))}
        >
          <LogOut className="size-5 text-muted" />
          {t('signOut')}
        </Button>
      ) : (
        <>
          {isOpen && (
            <Item href={entryPath(REGISTER_PATH, pathname)} Icon={UserPlus}>
              {t('register')}
            </Item>
          )}
          <Item href={signInPath(pathname)} Icon={LogIn}>
            {t('signIn')}
          </Item>
        </>
      )}
    </>
  );
}
