import type { Peers } from '../../platform/peers/peers';
import type { Roster } from './roster';

const TOPIC = '#roll-call';
/** It counts calls and not time, so that a pause of this node is not taken for another's silence. */
const MISSED_CALLS = 3;

export interface Roll {
  /** Some node's news does not come by Redis. */
  isApart: boolean;
  /** Redis says that every node hears this one, whether or not they answer. */
  areAllCounted: boolean;
  /** Another node has just said that it has the database, or there is no Redis to ask. */
  mayOthersServe: boolean;
}

/**
 * Finds whether Redis joins this node to all the others. Redis says at once how many hear a call, but it goes on counting
 * a node that the network has cut off. So each node must also be heard to give its name.
 */
export class RollCall {
  /** For each other node, how many calls this one has made since it heard it. */
  private missed = new Map<string, number>();

  constructor(
    private readonly peers: Peers,
    private readonly roster: Roster,
  ) {}

  async listen(): Promise<void> {
    await this.peers.listen(TOPIC, (id) => this.missed.delete(id));
  }

  /** A node that has lost the database keeps its name back, since it may have stored a step that it cannot tell of. */
  async call(hasDatabase: boolean): Promise<Roll> {
    const heardBy = (await this.peers.link?.publish(TOPIC, hasDatabase ? this.roster.id : '')) ?? 0;
    const { others } = this.roster;
    this.missed = new Map(others.map((id) => [id, (this.missed.get(id) ?? 0) + 1]));
    const counts = [...this.missed.values()];
    const areAllCounted = heardBy > others.length;
    return {
      isApart: counts.some((count) => !areAllCounted || count > MISSED_CALLS),
      areAllCounted,
      mayOthersServe: counts.some((count) => heardBy === 0 || count < MISSED_CALLS),
    };
  }
}
