/** How long polls and streams learn that there is something to read. */
import { roomChannel } from '../../../protocol/channels';
import { unpackPush } from '../../platform/peers/packed-push';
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

/**
 * Calls back whenever another node may have taken a step in the room, which includes the moment at which this one
 * begins to hear of them. It listens to the room's own pushes, so a move costs no message more. Returns the function
 * that stops it.
 */
export function followSteps(peers: Peers, roomId: string, onHint: () => void): () => void {
  const topic = roomChannel(roomId);
  const listener = (message: string): void => {
    if (unpackPush(message).event === 'step') onHint();
  };
  void peers.listen(topic, listener)?.then(onHint);
  return () => peers.unlisten(topic, listener);
}
