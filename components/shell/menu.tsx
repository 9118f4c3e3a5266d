import { Menu as MenuIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { lazy, useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { OnDemand } from '../ui/on-demand';

const MenuItems = lazy(() => import('./menu-items'));

/** Its items are fetched as a finger, a pointer or the focus comes to its button, and so weigh on no page. */
export function Menu(): ReactNode {
  const t = useTranslations('menu');
  const id = useId();
  const menu = useRef<HTMLElement>(null);
  const [isWanted, setIsWanted] = useState(false);
  const want = (): void => setIsWanted(true);
  // The browser opens it without any script, and so may have done before this ran.
  useEffect(() => {
    if (menu.current?.offsetHeight) setIsWanted(true);
  }, []);
  return (
    <>
      <Button
        tone="plain"
        aria-label={t('title')}
        popoverTarget={id}
        onPointerEnter={want}
        onFocus={want}
        onClick={want}
      >
        <MenuIcon className="size-5" />
      </Button>
      <nav
        ref={menu}
        id={id}
        popover="auto"
        aria-label={t('title')}
        onClick={(event) => event.currentTarget.hidePopover()}
        className="inset-auto top-12 right-[max(0.5rem,50vw-35rem)] max-h-[calc(100dvh-3.5rem)] w-60 rounded-2xl border border-line bg-card p-1.5 text-ink shadow-2xl sm:tall:top-15"
      >
        {isWanted && (
          <OnDemand>
            <MenuItems />
          </OnDemand>
        )}
      </nav>
    </>
  );
}
