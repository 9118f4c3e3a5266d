import type { Sound } from '@/lib/client/sound';

export const CLACK: Sound = [
  { voice: 'noise', hertz: [2400, 900], ms: 40, volume: 0.35 },
  { voice: 'sine', hertz: [320, 160], ms: 70 },
];
