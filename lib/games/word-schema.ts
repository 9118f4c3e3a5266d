import { z } from 'zod';

/** One of a few words, in any letter case and with any space around it. */
export function wordSchema<const Words extends readonly string[]>(
  words: Words,
): z.ZodType<Words[number], string> {
  return z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(words))
    .meta({ enum: [...words] });
}
