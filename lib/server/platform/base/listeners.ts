export type Listener<Value> = (value: Value, key: string) => void;

/** Listeners by key. An `EventEmitter` keeps its names in an object, which is slow when they are thousands of ids. */
export class Listeners<Value> {
  private readonly byKey = new Map<string, Set<Listener<Value>>>();

  on(key: string, listener: Listener<Value>): this {
    this.byKey.set(key, (this.byKey.get(key) ?? new Set<Listener<Value>>()).add(listener));
    return this;
  }

  off(key: string, listener: Listener<Value>): void {
    const listeners = this.byKey.get(key);
    if (listeners?.delete(listener) && listeners.size === 0) this.byKey.delete(key);
  }

  has(key: string): boolean {
    return this.byKey.has(key);
  }

  keys(): Iterable<string> {
    return this.byKey.keys();
  }

  emit(key: string, value: Value): void {
    for (const listener of this.byKey.get(key) ?? []) listener(value, key);
  }
}
