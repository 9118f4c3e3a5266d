/** A site's own face, and who may come in. */
import { z } from 'zod';
import { fault } from '../games/fault';
import { MAX_SITE_NAME_LENGTH, MAX_SITE_TEXT_LENGTH } from './limits';
import { nameOfAtMost, UNPRINTABLE } from './name';
import { ACCESSES } from './user';

export const faceSchema = z.object({
  name: z.string(),
  logo: z
    .string()
    .nullable()
    .describe('Its pictures are at `/logo/{logo}/192.png` and `/logo/{logo}/512.png`.'),
  welcome: z.string(),
  announcement: z.object({ id: z.string(), text: z.string() }).nullable(),
});

export const siteSchema = faceSchema.extend({ access: z.enum(ACCESSES) }).meta({ id: 'Site' });

const textSchema = z
  .string()
  .overwrite((text) =>
    text
      .replace(/\r\n?/g, '\n')
      .replaceAll('\t', ' ')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
  )
  .max(MAX_SITE_TEXT_LENGTH, fault('longText'))
  .refine((text) => !UNPRINTABLE.test(text.replaceAll('\n', '')), fault('controlInText'));

export const faceChangeSchema = z.strictObject({
  name: nameOfAtMost(MAX_SITE_NAME_LENGTH).nullable().optional().describe('Null for Parlor’s own.'),
  welcome: textSchema.optional().describe('Plain text. Empty for none.'),
  announcement: textSchema
    .optional()
    .describe('Plain text. Empty for none. Other words show to everyone again.'),
});

export type Face = z.infer<typeof faceSchema>;
export type Site = z.infer<typeof siteSchema>;
export type FaceChange = z.infer<typeof faceChangeSchema>;
