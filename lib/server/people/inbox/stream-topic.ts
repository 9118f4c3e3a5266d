/** How a user's streams, on any node, learn that there is something to read. */
import type { Peers } from '../../platform/peers/peers';

const STREAM_PREFIX = '#stream-';

/** On a user's stream topic. Any other message there is the id of a match that another node has begun. */
export const CHALLENGES_HINT = 'challenges';

export function streamTopic(userId: string): string {
  return STREAM_PREFIX + userId;
}

export function userOfStreamTopic(topic: string): string | null {
  return topic.startsWith(STREAM_PREFIX) ? topic.slice(STREAM_PREFIX.length) : null;
}

export function hintChallenges(peers: Peers, receiverId: string): void {
  peers.tellAll(streamTopic(receiverId), CHALLENGES_HINT);
}
