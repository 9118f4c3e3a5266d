import { Menu as MenuIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { lazy, useEffect, useRef, useState, type ReactNode } from 'react';
import { buttonClass } from '../ui/button';
import { OnDemand } from '../ui/on-demand';

const MenuItems = lazy(() => import('./menu-items'));

function close(menu: HTMLDetailsElement | null): void {
  if (!menu?.open) return;
  if (menu.contains(document.activeElement)) menu.querySelector('summary')?.focus({ preventScroll: true });
  menu.open = false;
}

/**
 * Its items are fetched as a finger, a pointer or the focus comes to its button, and so weigh on no page. It is no
 * popover, because Safari has those only from 17.
 */
export function Menu(): ReactNode {
  const t = useTranslations('menu');
  const menu = useRef<HTMLDetailsElement>(null);
  const [isWanted, setIsWanted] = useState(false);
  const want = (): void => setIsWanted(true);
  useEffect(() => {
    // The browser opens it without any script, and so may have done before this ran.
    if (menu.current?.open) setIsWanted(true);
    const listening = new AbortController();
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(menu.current), listening);
    addEventListener(
      'pointerdown',
      ({ target }) => !menu.current?.contains(target as Node) && close(menu.current),
      listening,
    );
    return (): void => listening.abort();
  }, []);
  return (
    <details
      ref={menu}
      onToggle={want}
      // Whatever takes the focus from it, such as an offer of a game, must not lie under it.
      onBlur={({ currentTarget, relatedTarget }) => {
        if (relatedTarget && !currentTarget.contains(relatedTarget)) currentTarget.open = false;
      }}
      suppressHydrationWarning
    >
      <summary
        aria-label={t('title')}
        onPointerEnter={want}
        onFocus={want}
        className={buttonClass('plain', 'flex [&::-webkit-details-marker]:hidden')}
      >
        <MenuIcon className="size-5" />
      </summary>
      <nav
        aria-label={t('title')}
        onClick={() => close(menu.current)}
        className="fixed top-12 right-[max(0.5rem,50vw-35rem)] z-30 max-h-[calc(100dvh-3.5rem)] w-60 overflow-auto rounded-2xl border border-line bg-card p-1.5 shadow-2xl sm:tall:top-15"
      >
        {isWanted && (
          <OnDemand>
            <MenuItems />
          </OnDemand>
        )}
      </nav>
    </details>
  );
}
