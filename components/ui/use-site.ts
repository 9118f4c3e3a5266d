import { createContext, use } from 'react';
import type { Site } from '@/lib/protocol/site';

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = use(SiteContext);
  if (!site) throw new Error('There is no SiteContext above this component');
  return site;
}
