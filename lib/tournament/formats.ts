import { arena } from './arena';
import type { Format } from './format';
import { roundRobin } from './round-robin';
import { swiss } from './swiss';

export const FORMAT_NAMES = ['arena', 'swiss', 'round-robin'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const FORMATS: Record<FormatName, Format> = { arena, swiss, 'round-robin': roundRobin };
