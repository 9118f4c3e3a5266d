import { useTranslations } from 'next-intl';
import { useEffect } from 'react';

/** While anything is unread, the tab says what. Next.js sets the title anew on each page, so this watches for it. */
export function useTabTitle(unread: number, latest: string | undefined): void {
  const t = useTranslations('inbox');
  const title = latest === undefined ? null : t('tab', { unread, title: latest });

  useEffect(() => {
    if (title === null) return undefined;
    let own = document.title;
    let shown: string | undefined;
    const show = (): void => {
      if (document.title === shown) return;
      own = document.title;
      document.title = title;
      shown = document.title;
    };
    const observer = new MutationObserver(show);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    show();
    return (): void => {
      observer.disconnect();
      if (document.title === shown) document.title = own;
    };
  }, [title]);
}
