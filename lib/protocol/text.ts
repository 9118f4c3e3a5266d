import { z } from 'zod';
import { fault } from '../games/fault';
import { UNPRINTABLE } from './name';

/** A few paragraphs of plain text, however their lines were ended. */
export function textOfAtMost(maximum: number): z.ZodString {
  return z
    .string()
    .overwrite((text) =>
      text
        .replace(/\r\n?/g, '\n')
        .replaceAll('\t', ' ')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    )
    .max(maximum, fault('longText'))
    .refine((text) => !UNPRINTABLE.test(text.replaceAll('\n', '')), fault('controlInText'));
}
