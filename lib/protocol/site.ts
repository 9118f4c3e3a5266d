/** A site's own face, and who may come in. */
import { z } from 'zod';
import { MAX_SITE_NAME_LENGTH, MAX_SITE_TEXT_LENGTH } from './limits';
import { nameOfAtMost } from './name';
import { ACCESSES } from './user';
import { textOfAtMost } from './text';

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

const textSchema = textOfAtMost(MAX_SITE_TEXT_LENGTH);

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
