import type { Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';

/** Sockets written to in one turn of the event loop, which is about a millisecond's worth. */
const SLICE = 100;
/** After serving a crowd, it rests for about three times as long as that took. */
const REST_MS_A_SOCKET = 0.02;

/**
 * Decides when frames leave. A write to a socket is most of the cost of a push, so the frames that are waiting for one
 * socket share a write. Players come first. An audience is served a slice at a time, so a crowd delays no move and
 * never has most of the node's time. The further it falls behind, the more frames each write carries.
 */
export class Outflow {
  private readonly players: Writable[] = [];
  private readonly audience: Writable[] = [];
  private isServingAudience = false;

  write(stream: Writable, frame: Buffer, isPlayer: boolean): void {
    if (!stream.writableCorked) {
      stream.cork();
      (isPlayer ? this.players : this.audience).push(stream);
      if (isPlayer && this.players.length === 1) process.nextTick(this.servePlayers);
      if (!isPlayer && !this.isServingAudience) void this.serveAudience();
    }
    stream.write(frame);
  }

  private readonly servePlayers = (): void => {
    for (const stream of this.players.splice(0)) stream.uncork();
  };

  private async serveAudience(): Promise<void> {
    this.isServingAudience = true;
    while (this.audience.length > 0) {
      await nextTurn();
      const round = this.audience.splice(0);
      for (const [index, stream] of round.entries()) {
        if (index > 0 && index % SLICE === 0) await nextTurn();
        stream.uncork();
      }
      if (round.length > SLICE) await sleep(round.length * REST_MS_A_SOCKET);
    }
    this.isServingAudience = false;
  }
}
