import { z } from 'zod';
import { UNPRINTABLE } from '../../../../protocol/name';
import { classicText } from './wording';

const MAX_NAME_LENGTH = 100;

/** The originals' frameworks took a number where they wanted text, and the other way round. */
export const text = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : (value ?? '')),
  z.string().refine((value) => value.trim() !== '', { error: classicText('fields.blank'), abort: true }),
);

export const integer = z.preprocess(
  (value) => (typeof value === 'string' && /^\s*[+-]?\d+\s*$/.test(value) ? Number(value) : value),
  z.int(classicText('fields.integer')),
);

export const name = text.pipe(
  z
    .string()
    .max(MAX_NAME_LENGTH, classicText('fields.tooLong', { length: MAX_NAME_LENGTH }))
    .refine((value) => !UNPRINTABLE.test(value), classicText('fields.control')),
);

/** Null and the empty string count as leaving a field out. */
export function optional<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

export const fieldsSchema = z.record(z.string(), z.unknown(), classicText('fields.object'));
