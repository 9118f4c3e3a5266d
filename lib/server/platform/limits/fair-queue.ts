/**
 * A queue in which groups take turns, and so do the groups within a group. An item's path names its groups from the
 * outside in, and all paths in one queue have the same length.
 */
export class FairQueue<Item> {
  size = 0;
  private readonly items: Item[] = [];
  /** In the order of their next turns. */
  private readonly groups = new Map<string, FairQueue<Item>>();

  add([name, ...inner]: readonly string[], item: Item): void {
    this.size++;
    if (name === undefined) return void this.items.push(item);
    const group = this.groups.get(name) ?? new FairQueue<Item>();
    this.groups.set(name, group);
    group.add(inner, item);
  }

  /** Returns the item that has lost its place, if the queue would hold more than `most`. */
  addWithin(most: number, path: readonly string[], item: Item): Item | undefined {
    this.add(path, item);
    return this.size > most ? this.takeFromLargest() : undefined;
  }

  takeNext(): Item | undefined {
    if (this.size === 0) return undefined;
    this.size--;
    const [first] = this.groups;
    if (!first) return this.items.shift();
    const [name, group] = first;
    this.groups.delete(name);
    if (group.size > 1) this.groups.set(name, group);
    return group.takeNext();
  }

  /** The newest item of whoever has the most. */
  private takeFromLargest(): Item | undefined {
    if (this.size === 0) return undefined;
    this.size--;
    if (this.groups.size === 0) return this.items.pop();
    const [name, group] = [...this.groups].reduce((most, each) =>
      each[1].size >= most[1].size ? each : most,
    );
    if (group.size === 1) this.groups.delete(name);
    return group.takeFromLargest();
  }
}
