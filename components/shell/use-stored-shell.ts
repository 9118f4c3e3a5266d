import { usePathname, useRouter } from 'next/navigation';
import { useEffect } from 'react';
import { LOCAL_PLAY_PATH } from '@/lib/protocol/links';
import { restoreTheme } from './theme';

/** The offline copy's shell would outlive its page. Reaching another shows that the site is back, so it is rendered anew. */
export function useStoredShell(isCopy: boolean): void {
  const router = useRouter();
  const hasLeft = usePathname() !== LOCAL_PLAY_PATH;
  useEffect(() => {
    if (!isCopy) return;
    if (hasLeft) router.refresh();
    else restoreTheme();
  }, [isCopy, hasLeft, router]);
}
