import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { usePreference } from '@/lib/client/preferences';
import { OnDemand } from '../ui/on-demand';

const KeptSearch = dynamic(() => import('../lobby/kept-search').then((module) => module.KeptSearch), {
  ssr: false,
});

/** Fetches quick play's part of the header once a search is kept. It then stays, to see that search to its end. */
export function SearchSlot(): ReactNode {
  const [isLooking] = usePreference('isLooking');
  const [isNeeded, setIsNeeded] = useState(false);
  if (isLooking && !isNeeded) setIsNeeded(true);
  return (
    isNeeded && (
      <OnDemand>
        <KeptSearch />
      </OnDemand>
    )
  );
}
