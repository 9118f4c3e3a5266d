import { Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useSyncExternalStore, type ReactNode } from 'react';
import { isMuted, setMuted, watchMuted } from '@/lib/client/sound';
import { Button } from '../ui/button';

export function SoundSwitch(): ReactNode {
  const t = useTranslations('site');
  const muted = useSyncExternalStore(watchMuted, isMuted, () => false);
  const Icon = muted ? VolumeX : Volume2;
  return (
    <Button
      tone="plain"
      aria-label={t('sound')}
      title={t('sound')}
      aria-pressed={!muted}
      onClick={() => setMuted(!muted)}
    >
      <Icon className="size-5" />
    </Button>
  );
}
