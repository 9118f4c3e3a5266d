/** Runs before each test file. Files share a process and its modules, so a module is mocked for all or for none. */
import './late-optimiser.mjs';
import { vi } from 'vitest';

// Route modules are called with no Next.js around them.
vi.mock('next/headers', () => ({ cookies: async () => new Map() }));

// Nodes in this process hash with Argon2 at its least cost. Servers that tests start keep the real one.
vi.mock('@node-rs/argon2', async (original) => {
  const argon2 = await original<typeof import('@node-rs/argon2')>();
  return { ...argon2, hash: (password: string) => argon2.hash(password, { memoryCost: 8, timeCost: 1 }) };
});
