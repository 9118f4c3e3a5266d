/** Runs the tasks of one key one after another, in the order of arrival. Different keys do not wait. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const result = this.tails.get(key)?.then(task) ?? task();
    const release = (): void => {
      if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    this.tails.set(key, tail);
    return result;
  }

  /** Waits for its turn on every key. All take their keys in one order, so none can wait for another for ever. */
  runOnAll<T>(keys: readonly string[], task: () => Promise<T>): Promise<T> {
    return [...new Set(keys)].sort().reduce((inner, key) => () => this.run(key, inner), task)();
  }
}
