import { arena } from './arena';
import type { Format } from './format';
import { roundRobin } from './round-robin';

export const FORMAT_NAMES = ['arena', 'round-robin'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const FORMATS: Record<FormatName, Format> = { arena, 'round-robin': roundRobin };
