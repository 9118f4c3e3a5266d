import { z } from 'zod';
import { fault } from '../games/fault';
import { MAX_NAME_LENGTH } from './limits';

/** Control characters, halves of surrogate pairs, and the marks that reorder the text around a name. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;

/** What two names must share to count as one: letter case, Unicode form and invisible marks make no difference. */
export function nameKey(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Normalising takes quadratic time on a run of accents, so nothing longer gets that far. */
const MOST_TYPED = 1000;

export function nameOfAtMost(maximum: number): z.ZodString {
  return z
    .string()
    .refine((typed) => typed.length <= MOST_TYPED, {
      error: fault('longName'),
      params: { maximum },
      abort: true,
    })
    .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
    .max(maximum, fault('longName'))
    .refine((name) => !UNPRINTABLE.test(name), fault('controlInName'))
    .refine((name) => /[\p{L}\p{N}\p{So}]/u.test(nameKey(name)), fault('blankName'));
}

export const nameSchema = nameOfAtMost(MAX_NAME_LENGTH);
