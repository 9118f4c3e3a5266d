import { roomChannel } from '../../../protocol/channels';
import { unpackPush } from '../../platform/peers/packed-push';
import type { Peers } from '../../platform/peers/peers';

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
