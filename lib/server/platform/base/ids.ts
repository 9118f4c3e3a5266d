import { createHash, createHmac } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const generate = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

/** 95 random bits: an id cannot be guessed, so a link is an invitation. */
export function newId(): string {
  return generate(16);
}

export function newToken(): string {
  return `parlor_${generate(40)}`;
}

/** Anything else names no row, and may hold bytes that PostgreSQL would reject. */
export function isId(text: string): boolean {
  return /^[0-9A-Za-z]{16}$/.test(text);
}

/** What is stored in place of a token. A token is long and random, so a fast hash is enough. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}

/** A key for one purpose. Every node derives the same, and none gives the site's secret away. */
export function deriveKey(
  authSecret: string,
  purpose: 'channels' | 'cookie' | 'dailies' | 'nodes' | 'web push',
): Buffer {
  return createHmac('sha256', authSecret).update(purpose).digest();
}
