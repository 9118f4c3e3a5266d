/** Runs before each test file. Files share a process and its modules, so a module is mocked for all or for none. */
import './lazy-wasm.mjs';
import { vi } from 'vitest';

// Route modules are called with no Next.js around them.
vi.mock('next/headers', () => ({ cookies: async () => new Map() }));
