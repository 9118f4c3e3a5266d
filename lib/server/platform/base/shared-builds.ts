import { LRUCache } from 'lru-cache';

/**
 * Keeps what is the same for every reader, and builds it again only when its version has changed. Each read asks the
 * source for the version, so no node has to be told of a change, and a caller sees their own at once on any of them.
 */
export class SharedBuilds<Value> {
  private readonly builds: LRUCache<string, { version: string; value: Promise<Value> }>;

  constructor(most: number) {
    this.builds = new LRUCache({ max: most });
  }

  async read(key: string, versionOf: () => Promise<string>, build: () => Promise<Value>): Promise<Value> {
    const version = await versionOf();
    const known = this.builds.get(key);
    if (known?.version === version) return known.value;

    const entry = { version, value: build() };
    this.builds.set(key, entry);
    let isCurrent = false;
    try {
      const value = await entry.value;
      // It may hold a change that came meanwhile. If that were undone, the old version would return and find it.
      isCurrent = (await versionOf()) === version;
      return value;
    } finally {
      if (!isCurrent && this.builds.peek(key) === entry) this.builds.delete(key);
    }
  }
}
