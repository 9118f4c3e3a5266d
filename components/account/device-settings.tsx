'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CONFIRM_RULES, usePreference } from '@/lib/client/preferences';
import { Choice } from '../ui/choice';
import { Toggle } from '../ui/toggle';
import { Section } from './section';

export function DeviceSettings(): ReactNode {
  const t = useTranslations();
  const [confirm, setConfirm] = usePreference('confirm');
  const [sound, setSound] = usePreference('sound');
  const [letterKeys, setLetterKeys] = usePreference('letterKeys');
  const [dots, setDots] = usePreference('dots');
  return (
    <Section title={t('device.title')}>
      <Choice
        label={t('device.confirm')}
        values={CONFIRM_RULES}
        value={confirm}
        describe={(rule) => t(`device.confirms.${rule}`)}
        onChange={setConfirm}
      />
      <Toggle label={t('device.dots')} checked={dots} onChange={setDots} />
      <Toggle label={t('site.sound')} checked={sound} onChange={setSound} />
      <Toggle label={t('device.letterKeys')} checked={letterKeys} onChange={setLetterKeys} />
    </Section>
  );
}
